version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - gocritic
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - sloglint
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    # Imports point one way, as docs/architecture.md shows.
    depguard:
      rules:
        leaves:
          files: ["**/solver/*.go", "**/migrations/*.go", "!$test"]
          allow: [$gostd]
        puzzles:
          files: ["**/puzzles/*.go", "!$test"]
          allow: [$gostd, golang.org/x/text, predictbot/solver]
        store:
          files: ["**/store/*.go"]
          deny:
            - pkg: predictbot/bot
              desc: the store holds no rules
            - pkg: predictbot/solver
              desc: the store holds no rules
        trainer:
          files: ["**/trainer/*.go", "!$test"]
          allow: [$gostd, predictbot/bot/internal/glicko, predictbot/puzzles, predictbot/solver, predictbot/store]
        discord:
          files: [$all, "!**/gateway/*.go"]
          deny:
            - pkg: github.com/bwmarrin/discordgo
              desc: only the gateway knows discordgo
  exclusions:
    presets: [std-error-handling]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [predictbot]
