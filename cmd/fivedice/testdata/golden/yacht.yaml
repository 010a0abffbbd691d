game: yacht
games: 1500
strategies: [optimal, random]
