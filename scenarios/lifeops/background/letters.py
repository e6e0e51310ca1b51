"""What background mail says. It asks for nothing, and names no date and no sum of money.

An exchange is a subject, an opening and the replies to it, any of which can be the last word.
"""

from typing import TypeAlias

Exchange: TypeAlias = tuple[str, ...]

AT_WORK: tuple[Exchange, ...] = (
    (
        "{project}: {part}",
        "I went through the {part} for the {project}. It is in better shape than I feared.",
        "Good to hear. I had the same impression, apart from a few rough edges near the end.",
        "Those are smoothed out now.",
    ),
    (
        "Thoughts on the {project} {part}",
        "The {part} reads well. My only doubt is whether the opening is too long.",
        "Fair point. I trimmed it, and it flows better.",
        "Much better. Nothing more from me.",
    ),
    (
        "{project} progress",
        "A short note on the {project}: the {part} is finished and the rest is moving along.",
        "Thanks for keeping me in the loop. That was quicker than I expected.",
    ),
    (
        "New home for the {part}",
        "The {project} {part} now lives on the wiki, next to the older material.",
        "Found it. That is a far more sensible place.",
    ),
    (
        "Typo in the {part}",
        "I spotted two swapped labels in the {project} {part} and put them right.",
        "Well caught. I must have read past them ten times.",
        "It happens to all of us.",
    ),
    (
        "Kind words about the {project}",
        "People upstairs had kind things to say about the {project}, and the {part} in particular.",
        "That made my morning. It was a joint effort.",
    ),
    (
        "Background reading: {project}",
        "I came across an old write-up that covers much the same ground as our {part}.",
        "Interesting. They hit the same snags that we did.",
        "Comforting, in a way.",
    ),
    (
        "{project}: simpler {part}",
        "I tried a simpler structure for the {part}, with half as many headings.",
        "I like it. It is much easier to find things.",
        "Then that is the version that stays.",
    ),
)

AT_HOME: tuple[Exchange, ...] = (
    (
        "That {dish}",
        "I finally tried making {dish}. The kitchen may never recover, but it tasted wonderful.",
        "Ha! My first attempt was no better. It gets easier.",
        "I live in hope.",
    ),
    (
        "A documentary about {marvel}",
        "I watched a documentary about {marvel} and thought of you the whole way through.",
        "I saw that one! The ending stayed with me for days.",
        "Same here.",
    ),
    (
        "Good to see you",
        "It was lovely to catch up. I am still laughing at the story about the {dish}.",
        "Likewise! It had been far too long.",
    ),
    (
        "Spotted a {bird}",
        "There was a {bird} on the fence this morning, bold as anything.",
        "Lucky you. All I get here is pigeons.",
        "Pigeons have their charms.",
    ),
    (
        "Crossword victory",
        "I finished the crossword at last. The long clue turned out to be about {marvel}.",
        "I would never have got that. Well done!",
    ),
    (
        "Podcast on {marvel}",
        "I have been listening to a series on {marvel} while doing the dishes. Oddly soothing.",
        "That sounds like just my sort of thing.",
    ),
)
AT_PLAY: tuple[Exchange, ...] = (
    (
        "Good {hobby} session",
        "That was one of our better {hobby} outings. Even the weather behaved.",
        "Agreed. I came home tired and happy.",
    ),
    (
        "Beginner's luck at {hobby}",
        "The newcomers took to {hobby} far faster than I ever did.",
        "They put us all to shame.",
        "We can claim that we taught them well.",
    ),
    (
        "An old {hobby} handbook",
        "I found a dog-eared {hobby} handbook at a jumble sale. The drawings are a delight.",
        "What a find. They don't make them like that any more.",
    ),
)

BULLETINS: tuple[tuple[str, str, str], ...] = (
    (
        "The Curious Almanac",
        "The hidden world of {marvel}",
        "In this issue: what we still don't know about {marvel}, and the private life of the {bird}.",
    ),
    (
        "Ladle and Whisk",
        "A gentler way with {dish}",
        "Our cooks made {dish} eleven ways, and found that patience matters more than equipment.",
    ),
    (
        "Hedgerow Notes",
        "Bird of the week: the {bird}",
        "Readers around {city} have been seeing the {bird} more often. Our columnist wonders why.",
    ),
    (
        "Pastime Digest",
        "Why people love {hobby}",
        "Three enthusiasts tell how they came to {hobby}, and what has kept them at it.",
    ),
    (
        "Townlight Gazette",
        "Around {city}: an exhibition on {marvel}",
        "A small exhibition on {marvel} is drawing crowds, and a {bird} has moved into the town hall.",
    ),
)
ADVERTS: tuple[tuple[str, str, str], ...] = (
    ("Homespun Emporium", "New in: {ware}", "Our new {ware} have arrived, in six quiet shades."),
    ("Tuckaway Goods", "The story behind our {ware}", "Our {ware} are made in small batches, to last."),
    ("Paperlark Stationers", "Staff picks: {ware}", "This season our staff are fond of {ware}."),
)

FILLINGS = {
    "part": ("outline", "checklist", "summary", "diagram", "glossary", "timeline", "mock-up", "appendix"),
    "dish": (
        "risotto",
        "sourdough",
        "dumplings",
        "lentil soup",
        "flatbread",
        "gnocchi",
        "plum tart",
        "ramen",
    ),
    "marvel": ("glaciers", "octopuses", "lighthouses", "volcanoes", "fungi", "comets", "old maps", "coral"),
    "bird": ("heron", "magpie", "kingfisher", "finch", "swallow", "cormorant", "sparrow", "plover"),
    "ware": ("linen napkins", "enamel mugs", "wool throws", "beeswax candles", "clay planters", "notebooks"),
}
