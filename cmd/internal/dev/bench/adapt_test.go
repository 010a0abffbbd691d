package bench

import "testing"

// BenchmarkAdapt times planning around a habit, with its decision table but without the exact distribution.
func BenchmarkAdapt(b *testing.B) {
	for _, rules := range []string{"clubhouse", "yahtzee"} {
		for _, condition := range []string{"boxes_left > 3", "upper < 63"} {
			b.Run(rules+"/"+condition, func(b *testing.B) {
				strategy := `{play: optimal, adapt: true, habits: [{avoid: "box == 'choice' && points < 22", when: ` + condition + `}]}`
				for b.Loop() {
					newExperiment(b, "yacht", strategy, "rules: "+rules)
				}
			})
		}
	}
}
