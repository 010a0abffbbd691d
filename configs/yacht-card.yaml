# For discover: a card of rules that needs no odds.
game: yacht
games: 100000  # the means are exact, so these games only show the spread
strategies: [by_eye]
