VERSION ?= 0.1.0
LINTER = bin/golangci-lint-v2.15.0/golangci-lint

.PHONY: build test test-browser test-race test-cpus test-cluster test-dist lint bench results docs models dist

build:
	go build -o bin/fivedice ./cmd/fivedice

test:
	go test ./...

# It needs Chromium on PATH.
test-browser:
	go test -tags browser -run Browser ./cmd/fivedice

test-race:
	go test -race ./sim
	go test -race -run 'Bot|Until|Variants|OptimalPlays|SimulationAgrees' ./strategies ./cmd/fivedice

# The golden results, on each path that this processor has, and on arm64 under qemu-user.
GOLDEN = -count=1 -run TestGolden ./cmd/fivedice
test-cpus:
	GODEBUG=cpu.avx512vnni=off go test $(GOLDEN)
	GODEBUG=cpu.avx512f=off go test $(GOLDEN)
	go test -tags purego $(GOLDEN)
	GOARCH=arm64 go test -exec qemu-aarch64 $(GOLDEN)

# It needs root, and Debian's slurmctld, slurmd, slurm-client and iproute2.
test-cluster: build
	bash .ci/cluster

test-dist: dist
	bash .ci/install

$(LINTER):
	GOBIN=$(abspath $(@D)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

lint: $(LINTER)
	go vet ./...
	go vet -tags purego,browser ./...
	$(LINTER) run

BENCH ?= .
bench:
	go test -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 1h -p 1 -v ./cmd/internal/bench ./strategies/internal/express/expert

# Everything is played afresh in SCRATCH, and only what the docs use is kept.
SCRATCH = results/publishing
STOPS = $(foreach base,seasoned expert,$(addprefix express-stop-$(base),/ -2/ -3/ -4/))
RUNS = express-blog express-endgame express-fifth-dice express-habits-greedy express-habits-seasoned \
	express-habits-expert express-seasoned-less $(STOPS:/=) yacht-million
TUNINGS = $(STOPS:/=) express-weighted
PICTURES = express-blog/report.html express-blog/row-penalty-rate.svg express-stop-expert/sweep-1.svg \
	yacht-million/histogram.svg exact/humps.svg exact/fifth-die-curve.svg exact/landing.svg
results: export PATH := $(abspath bin):$(PATH)
results: build
	rm -rf $(SCRATCH) && mkdir -p $(SCRATCH)/exact $(SCRATCH)/kept
	cd $(SCRATCH) && for name in $(RUNS); do fivedice run $$name --out $$name >/dev/null || exit; done
	cd $(SCRATCH) && for name in $(TUNINGS); do fivedice tune $$name --out $$name-tuned >/dev/null || exit; done
	cd $(SCRATCH) && fivedice report yacht-million --only optimal --bin 1 >/dev/null
	cd $(SCRATCH)/exact && fivedice solve yacht --humps --json --chart . >humps.json
	cd $(SCRATCH)/exact && fivedice odds fifth-die --json --chart . >fifth-die.json
	cd $(SCRATCH)/exact && fivedice odds landing --sides 6 --squares 21 --chart . >/dev/null
	cd $(SCRATCH) && tar -cf - */config.yaml */tune.json exact/*.json $(RUNS:=/summary.json) $(PICTURES) | tar -xf - -C kept
	rm -rf results/published && mv $(SCRATCH)/kept results/published && rm -rf $(SCRATCH)

# It rewrites what follows from the code and the published results: the schema and the docs' tables.
docs:
	go run ./cmd/fivedice list --schema >configs/fivedice.schema.json
	go test ./cmd/fivedice -run Figures -update

models: build
	for rules in standard boxed; do \
		bin/fivedice train express --rules $$rules --seed 1 --rounds 5000 --force \
			--out strategies/internal/express/expert/weights/$$rules.model || exit; \
	done

PLATFORMS = $(foreach system,linux darwin windows,$(system)-amd64 $(system)-arm64)
dist:
	rm -rf dist
	for platform in $(PLATFORMS); do \
		name=fivedice-$(VERSION)-$$platform; mkdir -p dist/$$name; \
		CGO_ENABLED=0 GOOS=$${platform%-*} GOARCH=$${platform#*-} \
			go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)' -o dist/$$name/ ./cmd/fivedice || exit; \
		cp -R README.md LICENSE docs configs/fivedice.schema.json dist/$$name; \
		case $$platform in \
			windows*) (cd dist && zip -qr $$name.zip $$name);; \
			*) tar -czf dist/$$name.tar.gz -C dist $$name;; \
		esac || exit; \
		rm -r dist/$$name; \
	done
	cd dist && shasum -a 256 fivedice-* >SHA256SUMS
