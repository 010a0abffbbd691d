VERSION ?= $(shell git describe --tags --always --dirty)
LINTER = bin/golangci-lint-v2.15.0/golangci-lint

# The commit of the last release, whose user docs must still hold.
LAST_RELEASE = d8d4f54

.PHONY: build test test-slow test-released test-browser test-race test-cpus test-cluster test-dist
.PHONY: lint bench results docs models site dist

build:
	go build -ldflags '-X main.releaseName=$(VERSION)' -o bin/fivedice ./cmd/fivedice

test:
	go test ./...

# The quick tests and the slow ones, which are in files with the build tag "slow".
test-slow:
	go test -tags slow -timeout 30m ./...

# The last release's Examples and documented commands, against this tree. It needs the git history.
test-released:
	bash .ci/released $(LAST_RELEASE)

# It needs chromium and firefox-esr on PATH.
test-browser:
	go test -tags browser -timeout 20m -run Browser ./cmd/fivedice

test-race:
	go test -race -tags slow ./sim
	go test -race -tags slow -run 'ABot|Bots|TestUntil|Variants|OptimalPlays|SimulationAgrees|AskedAtOnce' ./strategies ./cmd/fivedice

# The golden results, on each path that this processor has. Then the kernels and the golden results on
# arm64 under qemu-user: on a processor with only ARMv8.0, and on one with every optional instruction.
GOLDEN = -count=1 -timeout 20m -run TestGolden ./cmd/fivedice
KERNELS = ./internal/kernel
test-cpus:
	GODEBUG=cpu.avx512vnni=off go test $(GOLDEN)
	GODEBUG=cpu.avx512f=off go test $(GOLDEN)
	go test -tags purego $(GOLDEN)
	GOARCH=arm64 go vet $(KERNELS)
	GOARCH=arm64 go test -exec qemu-aarch64 -count=1 -run EveryProcessor ./internal/express/...
	for cpu in cortex-a53 max; do \
		GOARCH=arm64 go test -exec "qemu-aarch64 -cpu $$cpu" -count=1 $(KERNELS) || exit; \
		GOARCH=arm64 go test -exec "qemu-aarch64 -cpu $$cpu" $(GOLDEN) || exit; \
	done

# It needs root, and Debian's slurmctld, slurmd, slurm-client and iproute2.
test-cluster: build
	bash .ci/cluster

test-dist: dist
	bash .ci/install

$(LINTER):
	GOBIN=$(abspath $(@D)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

# The pages' scripts need node and npm.
lint: $(LINTER)
	go vet ./...
	go vet -tags purego,browser,slow ./...
	GOOS=js GOARCH=wasm go vet $(SITE_PROGRAM)
	$(LINTER) run
	GOOS=js GOARCH=wasm $(LINTER) run $(SITE_PROGRAM)
	bash .ci/page

BENCH ?= .
bench:
	go test -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 1h -p 1 -v ./cmd/internal/dev/bench/... ./internal/express/expert

# It plays the experiments afresh, which takes some minutes, and keeps what the docs use.
# ONLY may name some folders of results/published, to make just those.
results: build
	go run ./cmd/internal/dev/publish bin/fivedice results/published $(ONLY)

# It rewrites what follows from the code and the published results: the schema and the docs' tables.
docs:
	go run ./cmd/fivedice list --schema >configs/fivedice.schema.json
	go test ./cmd/internal/dev/docs -run Figures -update

# The champion's edge is smallest under easy, so that one trains for longer.
models: build
	for rules in standard boxed easy; do \
		case $$rules in easy) champion_rounds=15000;; *) champion_rounds=5000;; esac; \
		bin/fivedice train express --rules $$rules --seed 1 --rounds 5000 --force \
			--out internal/express/expert/weights/$$rules.model || exit; \
		bin/fivedice train express --player champion --rules $$rules --seed 1 --rounds $$champion_rounds --force \
			--model internal/express/expert/weights/$$rules.model \
			--out internal/express/champion/weights/$$rules.model || exit; \
	done

# The page as static files, for any host.
SITE_PROGRAM = ./cmd/internal/play/wasm
site:
	rm -rf dist/site
	go run ./cmd/internal/dev/site dist/site
	GOOS=js GOARCH=wasm bash .ci/notices $(SITE_PROGRAM) >dist/site/THIRD-PARTY-NOTICES.txt
	cp LICENSE dist/site/LICENSE.txt

PLATFORMS = $(foreach system,linux darwin windows,$(system)-amd64 $(system)-arm64)
dist:
	rm -rf dist/fivedice-* dist/SHA256SUMS
	for platform in $(PLATFORMS); do \
		name=fivedice-$(VERSION)-$$platform; mkdir -p dist/$$name; \
		export CGO_ENABLED=0 GOOS=$${platform%-*} GOARCH=$${platform#*-}; \
		bash .ci/notices >dist/$$name/THIRD-PARTY-NOTICES.txt || exit; \
		go build -trimpath -ldflags '-s -w -X main.releaseName=$(VERSION)' -o dist/$$name/ ./cmd/fivedice || exit; \
		cp -R README.md CHANGELOG.md LICENSE docs configs/fivedice.schema.json dist/$$name; \
		case $$platform in \
			windows*) (cd dist && zip -qr $$name.zip $$name);; \
			*) tar -czf dist/$$name.tar.gz -C dist $$name;; \
		esac || exit; \
		rm -r dist/$$name; \
	done
	cd dist && shasum -a 256 fivedice-* >SHA256SUMS
