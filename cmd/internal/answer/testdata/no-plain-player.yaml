game: express
games: 300
strategies:
  - greedy
  - {name: stop at 2000, play: seasoned, habits: [stop_at: 2000]}
  - name: 一と六を捨ててから、できるだけ少ない列だけを開いて、最後まで続けるという、とても長い名前の作戦
    play: greedy
    habits: [discard: [1, 6], fewest_rows]
