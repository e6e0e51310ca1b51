# A routine is the places where a person is found, one a season in turn. The first is home.
people:
  - {name: Piero Zorzi, age: 41, role: cooper, routine: [castello, arsenal, sturgeon]}
  - {name: Lucia Barbaro, age: 35, role: baker, routine: [cannaregio, rialto, formosa, rialto]}
  - {name: Nicolò Trevisan, age: 52, role: notary, routine: [san_giacomo, rialto, palace, palace, rialto]}
  - {name: Agnese Bembo, age: 29, role: midwife, routine: [castello, formosa, formosa, frari]}
  - {name: Zuane Moretto, age: 47, role: boatbuilder, routine: [san_nicolo, arsenal, salt_quay]}
  - {name: Tomaso Vianello, age: 33, role: fisher, routine: [san_nicolo, rialto, riva, rialto]}
  - {name: Elena Scarpa, age: 44, role: innkeeper, routine: [san_giacomo, rialto, sturgeon, sturgeon, rialto]}
  - {name: Bortolo Zanchi, age: 58, role: apothecary, routine: [cannaregio, merceria, merceria, san_marco]}
  - {name: Maffeo Ballarin, age: 38, role: glassblower, routine: [murano, furnaces, san_donato]}
  - {name: Fiore Seguso, age: 26, role: beadmaker, routine: [murano, furnaces, merceria, furnaces]}
  - {name: Alvise Tiozzo, age: 31, role: ferry keeper, routine: [castello, murano, riva, riva, murano]}
  - {name: Marta Boscolo, age: 49, role: fishmonger, routine: [san_nicolo, rialto, rialto, frari]}
  - {name: Polo Rizzo, age: 24, role: caulker, routine: [castello, arsenal, tana]}
  - {name: Bona Fabris, age: 37, role: sailmaker, routine: [castello, tana, riva, tana]}
  - {name: Stefano Gavagnin, age: 55, role: salt dealer, routine: [san_nicolo, palace, salt_quay, salt_quay, palace]}
  - {name: Chiara Penzo, age: 42, role: weaver, routine: [san_giacomo, merceria, merceria, frari]}
  - {name: Donato Busetto, age: 28, role: oar carver, routine: [castello, arsenal, formosa]}
  - {name: Orsa Zennaro, age: 61, role: candlemaker, routine: [cannaregio, san_marco, san_donato, san_marco]}
  - {name: Vettor Costantini, age: 45, role: goldsmith, routine: [san_giacomo, san_marco, rialto, rialto, san_marco]}
  - {name: Franceschina Dabala, age: 33, role: laundry keeper, routine: [cannaregio, formosa, formosa, giudecca]}
  - {name: Leonardo Minotto, age: 50, role: spice dealer, routine: [cannaregio, rialto, riva]}
  - {name: Zaneta Pavan, age: 27, role: spinner, routine: [castello, tana, formosa, tana]}
  - {name: Andrea Furlan, age: 39, role: mason, routine: [cannaregio, frari, palace, palace, frari]}
  - {name: Menega Tagliapietra, age: 46, role: stonecutter, routine: [san_nicolo, frari, frari, salt_quay]}
  - {name: Jacomo Bressan, age: 34, role: smith, routine: [castello, arsenal, sturgeon]}
  - {name: Cristina Nardin, age: 30, role: dyer, routine: [cannaregio, giudecca, merceria, giudecca]}
  - {name: Benedetto Rosada, age: 57, role: tanner, routine: [san_nicolo, sturgeon, giudecca, giudecca, sturgeon]}
  - {name: Isabetta Marangon, age: 40, role: joiner, routine: [san_giacomo, arsenal, arsenal, san_marco]}
  - {name: Lorenzo Toso, age: 22, role: mirror maker, routine: [murano, furnaces, riva]}
  - {name: Antonia Fuga, age: 53, role: gardener, routine: [murano, san_donato, rialto, san_donato]}
  - {name: Michiel Sartor, age: 36, role: tailor, routine: [san_giacomo, formosa, merceria, merceria, formosa]}
  - {name: Bianca Calegari, age: 32, role: shoemaker, routine: [cannaregio, merceria, merceria, sturgeon]}
  - {name: Simone Ragusin, age: 43, role: pilot, routine: [castello, riva, salt_quay]}
  - {name: Marina Lazzari, age: 25, role: net mender, routine: [san_nicolo, salt_quay, tana, salt_quay]}
  - {name: Filippo Grego, age: 48, role: broker, routine: [castello, palace, rialto, rialto, palace]}
  - {name: Cecilia Bonvicini, age: 59, role: herbalist, routine: [murano, san_donato, san_donato, frari]}
  - {name: Damiano Schiavon, age: 29, role: hemp comber, routine: [castello, tana, sturgeon]}
  - {name: Polissena Zustin, age: 38, role: soapmaker, routine: [san_giacomo, giudecca, san_marco, giudecca]}
  - {name: Matteo Cimarosto, age: 44, role: barber, routine: [cannaregio, furnaces, formosa, formosa, furnaces]}
  - {name: Nicolosa Venier, age: 51, role: cheesemonger, routine: [san_giacomo, rialto, rialto, murano]}

sons: [Alvise, Antonio, Bernardo, Daniele, Domenico, Francesco, Giorgio, Luca, Marin, Nane, Pasqual, Vido]
daughters: [Anzola, Beatrice, Cataruzza, Diana, Felicita, Laura, Maddalena, Paola, Regina, Samaritana]
