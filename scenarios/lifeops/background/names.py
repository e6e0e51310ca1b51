"""Two separate stocks of names: the background's, and the one kept for what scenarios plant.

A search matches the beginnings of words, so no reserved name begins another name or any background word.
"""

from functools import lru_cache
from random import Random

from lifekernel.scenarios.lifeops.language.values import Phone
from lifekernel.scenarios.lifeops.world.persona import Persona
from lifekernel.scenarios.lifeops.world.table import words


def _pool(text: str) -> tuple[str, ...]:
    return tuple(text.split())


FIRST_NAMES = _pool("""
    Aaron Abigail Adrian Aisha Alice Andre Angela Anton Bianca Brian Camille Carlos Caroline Chloe Daniel
    Deborah Diego Dylan Elena Emily Eric Fatima Felix Fiona Gareth Georgia Hannah Hassan Helen Hugo Irene
    Isaac Jacob Janet Javier Joanna Julian Karen Kevin Laura Leon Linda Louis Marta Martin Megan Mohammed
    Monica Natalie Nathan Nina Omar Oscar Patrick Paula Rachel Ravi Robert Samuel Sarah Simon Sofia Stefan
    Teresa Thomas Ursula Vera Vincent Yusuf Zoe
""")
LAST_NAMES = _pool("""
    Adams Ahmed Alvarez Andersen Bailey Becker Bennett Campbell Chen Collins Costa Davies Dubois Edwards
    Evans Fernandez Fischer Garcia Gupta Hansen Harris Hoffmann Hughes Ibrahim Jensen Johnson Kaplan Kelly
    Khan Kowalski Larsen Lewis Lopez Martinez Meyer Mitchell Moreau Morris Murphy Nguyen Novak Olsen Ortiz
    Patel Peters Phillips Reyes Richter Rivera Rossi Russell Sanchez Santos Schmidt Silva Singh Stewart
    Sullivan Suzuki Tanaka Thompson Torres Wagner Walsh Watson Weber Williams Wilson Wong Yilmaz
""")
STREETS = _pool("Acacia Birch Cedar Chestnut Hawthorn Juniper Laurel Linden Magnolia Maple Poplar Sycamore")
FIRMS = ("Bluepeak Partners", "Ironleaf Systems", "Northgate Group", "Redfern Analytics", "Silverline Media")
MAIL_HOSTS = ("postbox.example", "mailnest.example", "letterbay.example", "inkwire.example")

RESERVED_FIRST_NAMES = _pool("""
    Adaeze Agnieszka Alaric Amadou Anouk Anselm Aurelio Azadeh Benedikt Bronwen Casimir Catriona Cosima
    Dagny Darius Delphine Dmitri Eamon Eleni Eliska Emeka Esteban Evander Farida Fenella Fumiko Gaspard
    Giulia Gudrun Gwendolyn Hamish Hideo Ignacio Ilse Imogen Isolde Jarek Jolanta Joaquin Kalinda Kenji
    Kofi Kwame Lachlan Leopold Lisbeth Lorcan Ludmila Magnus Malachy Marisol Matteo Mireille Nadezhda
    Naveen Niamh Noemi Odalys Orsolya Osvaldo Ottilie Paloma Pascual Quentin Radomir Rashida Rosalind
    Ruaridh Sanjay Saoirse Sigrid Soraya Svetlana Tadeusz Tamsin Thandiwe Tobias Ulrich Valentina Vikram
    Wendeline Wilhelm Xiomara Yannick Yevgenia Yolanda Zainab Zoltan Zubin
""")
RESERVED_LAST_NAMES = _pool("""
    Abernathy Achterberg Adeyemi Albrecht Arvidsson Balogun Barzani Beaumont Bergstrom Brannigan Calloway
    Chaudhry Cienfuegos Dalgleish Delacroix Dimitriou Drummond Echeverria Eriksen Esposito Fairweather
    Falkenrath Fitzgibbon Fontaine Galloway Giordano Grimaldi Guerrero Halvorsen Hashemi Havlicek
    Hollingsworth Iglesias Ishikawa Ivanovic Jablonski Jankovic Kavanagh Kirkpatrick Kobayashi Kuznetsov
    Lachance Lindqvist Lombardi Macalister Mbeki Mendonca Montague Nakamura Nkemelu Nordstrom Nyberg Obuya
    Okonkwo Oyelaran Papadakis Pellegrini Petrakis Prendergast Quintero Radcliffe Rasmussen Rautenbach
    Rosenthal Sandoval Sorensen Szymanski Takahashi Thackeray Trevelyan Tremblay Uchida Underhill Valdivia
    Vanterpool Villanueva Wainwright Whitlock Wojcik Yamamoto Yardley Zamora Zielinski Zimmerman
""")
RESERVED_STREETS = _pool("""
    Aldermoor Ashgrove Bellhaven Briarcliff Carrowmore Cranleigh Dunmarrow Eastleigh Elderfield Fernhurst
    Glenarden Greywell Hartsmere Highcombe Inglewood Kestrelton Kingsmead Larkhill Marlcroft Millbrook
    Netherby Oakhanger Pennyford Queensmere Ravenscar Rushmead Stonehaven Thornbury Wexcombe Yarrowby
""")
RESERVED_BRANDS = _pool("""
    Altavera Ambervale Brightmoor Brindlewick Calderon Corvessa Dovetree Dunwillow Elmsworth Everlund
    Farrowgate Fennimore Glimmerton Goldacre Harrowfield Hexworthy Ivorydale Jorvalen Kelderby Korvell
    Lanthorne Luxmoor Merrowby Mistralis Nimbrook Norvanta Orlanthe Oxenholt Pellucen Pinecrest Quarrendon
    Quenby Rookhaven Rowanmere Selwick Solvarra Tarnwick Thistledown Umberlow Vantorre Veridane Westerlund
    Wrenfield Zephyrine
""")
RESERVED_TRADES = _pool("Works Direct Supply House Union Services Trade Guild")


@lru_cache(maxsize=1024)
def slug(name: str, separator: str = "") -> str:
    return separator.join(words(name))


def domain_of(firm: str) -> str:
    return f"{slug(firm)}.example"


def draw_phone(owner: Persona, rng: Random) -> Phone:
    form = rng.choice(owner.phone_formats)
    return Phone(form.replace("#", "{}").format(*rng.choices("0123456789", k=form.count("#"))))


def draw_address(owner: Persona, streets: tuple[str, ...], rng: Random) -> str:
    return owner.address_format.format(number=rng.randint(2, 180), street=rng.choice(streets))
