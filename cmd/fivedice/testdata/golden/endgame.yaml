game: express
rules: boxed
games: 500
start: {rows: [0, 0, 3, 6, 8, 9, 7, 5, 0, 0, 0], fifth: {1: 7, 2: 5, 6: 7}}
strategies: [optimal, expert, random]
