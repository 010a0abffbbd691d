name: yacht-rules-of-thumb
game: yacht
rules: clubhouse
games: 100000
seed: 1
strategies:
  - name: optimal
    play: optimal
  - name: Take Choice only at 22 or more
    play: optimal
    habits:
      - avoid: box == 'choice' && points < 22
  - name: Grab Choice at once at 22 or more
    play: optimal
    habits:
      - prefer: box == 'choice' && points >= 22
  - name: Never give up the yacht
    play: optimal
    habits:
      - avoid: box == 'yacht' && points == 0
  - name: Write no 0 in the first six turns
    play: optimal
    habits:
      - avoid: fills && points == 0
        when: turn <= 6
  - name: Behind par, fill an upper box only for 9 or more
    play: optimal
    habits:
      - avoid: upper_box && points < 9
        when: over_par < 0
  - name: With three alike, always roll for more
    play: optimal
    habits:
      - prefer: 'let n = count(keep, # == commonest); n == alike && n == len(keep)'
        when: alike >= 3
  - name: With a run of four, take the small straight at once
    play: optimal
    habits:
      - prefer: box == 'S. Straight'
        when: run == 4
exact: true
