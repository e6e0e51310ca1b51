"""What people say in the background's chats.

An exchange is lines that two sides say in turn. None ends on an open question, and none names a date or an
amount, so nothing here competes with what a scenario plants.
"""

from collections.abc import Mapping

SLOTS: Mapping[str, tuple[str, ...]] = {
    "dish": ("lentil soup", "flatbread", "plum crumble", "risotto", "dumplings", "focaccia", "ratatouille"),
    "bird": ("heron", "kingfisher", "woodpecker", "wren", "cormorant", "falcon", "magpie"),
    "topic": ("glaciers", "octopuses", "volcanoes", "old lighthouses", "fungi", "comets", "deserts"),
    "paper": ("outline", "checklist", "summary", "diagram", "glossary", "timeline", "mock-up", "appendix"),
    "thing": ("colander", "torch", "tape measure", "stapler", "umbrella", "watering can", "blue scarf"),
    "spot": ("under the sofa", "behind the curtains", "in the hall cupboard", "on top of the bookshelf"),
    "plant": ("fern", "basil", "geranium", "cactus", "orchid", "rosemary"),
}


def _exchanges(text: str) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(line.strip().split(" | ")) for line in text.strip().splitlines())


HOME = _exchanges("""
    Seen the {thing} anywhere? | Try {spot} | Got it, you genius
    The {plant} has a new leaf!! | Told you it would pull through
    I made {dish} and the kitchen survived | Proud of you | Mostly survived
    There's a {bird} right outside | No way | Gone now. You'll have to trust me
    Why was the {thing} {spot}? | No comment | Hmm
    Pouring with rain here | Bright sun here, sorry
    Started that documentary on {topic} without you | Traitor | Only the first bit!
    Kettle's descaled | My hero
    Thinking of you | Aw. Same x
    We finished all the {dish} | We? | Fine. I did
    The sky is ridiculous right now | Just looked. Wow
    Moved the {plant} nearer the light | Good, it looked gloomy
""")
FRIENDS = _exchanges("""
    Finally tried your {dish} recipe | And? | Seconds were had | Knew it
    That podcast on {topic} is so good | Right? I went through the lot in one go
    Saw a {bird} on my stroll and thought of you | I'm choosing to be flattered
    Stuck on the crossword again | Sleep on it, it always comes | It came. It was {bird}
    How's the {plant} doing? | Thriving, against all odds | Ha, good
    I now know far too much about {topic} | Save it for trivia
    Still laughing about board games | I maintain that I was robbed | Sure you were
    Burnt the {dish}. Again | It's called caramelised
    The botanic gardens are lovely at the moment | Ooh, good to know
    How's life? | Busy but good! You? | Same, can't complain | Glad to hear it
    Found the {thing} I lost ages ago, {spot} | Classic
    The farmers market had enormous leeks | Big news
    Just finished that novel | No spoilers, I'm halfway | My lips are sealed
""")
WORK = _exchanges("""
    The {project} {paper} reads much better now | Thanks, it took a few passes
    Where does the {project} {paper} live? | Team folder, top level | Found it, cheers
    Nice walkthrough on the {project} | Thanks! Glad it made sense
    Tidied up the {paper} for the {project} | Looks good to me
    Fixed a typo in the {project} {paper} | Good catch
    Is the {paper} for the {project} the latest version? | Yes, that's the one | Great
    The wiki is slow again | Same here | Back to normal now
    Somebody left {dish} in the office kitchen | On my way
    Good progress on the {project} | Feels like it, finally
    Left a few comments on the {paper}, nothing major | Seen them, all fair
""")
HOBBY = _exchanges("""
    Great turnout at the {hobby} meetup | Best one in ages | Agreed
    Read a lovely piece on the history of {hobby} | I saw that one too
    I think I'm finally getting the hang of {hobby} | It shows! | Too kind
    My {hobby} kit has taken over the hall | Mine has its own cupboard
    Snapshots from the meetup are in the album | These are brilliant
    Dreamt about {hobby} again | It gets us all in the end
    The new {hobby} handbook is worth a look | The diagrams are much clearer | Much
    Saw a {bird} on the way back from {hobby} | Lucky you
""")
