version: "2"
run:
  build-tags: [browser, slow]

linters:
  default: standard
  enable:
    - containedctx
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nilnil
    - noctx
    - nolintlint
    - revive
    - thelper
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        # Nothing can be done about a notice that cannot be shown.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    gocognit:
      min-complexity: 35
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports run one way: cmd, configs, configfile, games, replay, strategies, each game's rows, registry, sim, dice.
    depguard:
      rules:
        configs:
          files: ["**/configs/**", "!$test"]
          deny:
            - pkg: fivedice/cmd
        internal:
          files: ["**/internal/**", "!**/cmd/**", "!$test"]
          deny:
            - pkg: fivedice/cmd
            - pkg: fivedice/configs
        strategies:
          files: ["**/strategies/**", "!$test"]
          deny:
            - pkg: fivedice/cmd
            - pkg: fivedice/configs
            - pkg: fivedice/internal/configfile
            - pkg: fivedice/internal/games
        sim:
          files: ["**/sim/**", "!$test"]
          deny:
            - pkg: fivedice/cmd
            - pkg: fivedice/configs
            - pkg: fivedice/strategies
            - pkg: fivedice/internal/registry
            - pkg: fivedice/sim/yacht
            - pkg: fivedice/sim/express
        dice:
          files: ["**/sim/dice/**", "!$test"]
          deny:
            - pkg: fivedice
        answer:
          files: ["**/cmd/internal/{answer,terminal,markdown,page}/**", "**/cmd/internal/chart/**", "**/cmd/internal/store/**", "!$test"]
          deny:
            - pkg: fivedice/cmd/internal/job
            - pkg: fivedice/cmd/internal/tune
            - pkg: fivedice/configs
            - pkg: fivedice/internal/configfile
  exclusions:
    rules:
      # These close what was only read, or release a lock.
      - linters: [errcheck]
        source: "defer .*\\.Close\\(\\)"

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
