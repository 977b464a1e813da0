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
          allow: [$gostd, golang.org/x/text, github.com/xuri/excelize/v2, predictbot/internal/text, predictbot/solver]
        store:
          files: ["**/store/*.go"]
          deny:
            - pkg: predictbot/bot
              desc: the store is below the bot
            - pkg: predictbot/solver
              desc: the store plays no games
        pure:
          files: ["**/deal/*.go", "**/lesson/*.go", "**/course/*.go", "**/drill/*.go", "**/exercise/*.go", "!$test"]
          allow:
            - $gostd
            - golang.org/x/text
            - predictbot/bot/internal/drill
            - predictbot/bot/internal/exercise
            - predictbot/bot/internal/lesson
            - predictbot/bot/internal/md
            - predictbot/puzzles
            - predictbot/solver
        trainer:
          files: ["**/trainer/*.go", "!$test"]
          allow:
            - $gostd
            - predictbot/bot/internal/course
            - predictbot/bot/internal/deal
            - predictbot/bot/internal/drill
            - predictbot/bot/internal/exercise
            - predictbot/bot/internal/glicko
            - predictbot/puzzles
            - predictbot/solver
            - predictbot/store
        dispatch:
          files: ["**/dispatch/*.go", "**/screen/*.go"]
          deny:
            - pkg: predictbot/bot/internal/commands
              desc: the dispatcher and the shared screens know no command
        carriers:
          files: ["**/gateway/*.go", "**/rest/*.go", "**/console/*.go", "!$test"]
          deny:
            - pkg: predictbot/bot/internal/commands
              desc: a carrier knows only package chat
            - pkg: predictbot/bot/internal/dispatch
              desc: a carrier knows only package chat
            - pkg: predictbot/bot/internal/trainer
              desc: a carrier knows only package chat
        carried:
          files: ["**/commands/**/*.go", "**/commands/*.go", "**/dispatch/*.go", "**/scheduler/*.go", "**/screen/*.go", "!$test"]
          deny:
            - pkg: predictbot/bot/internal/console
              desc: commands know a carrier only through package chat
            - pkg: predictbot/bot/internal/gateway
              desc: commands know a carrier only through package chat
            - pkg: predictbot/bot/internal/rest
              desc: commands know a carrier only through package chat
        discord:
          files: [$all, "!**/gateway/*.go", "!**/rest/*.go"]
          deny:
            - pkg: github.com/bwmarrin/discordgo
              desc: only the gateway and the REST client know discordgo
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
