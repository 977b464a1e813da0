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
          files: ["**/solver/*.go", "**/migrations/*.go", "**/internal/phrase/*.go", "!$test"]
          allow: [$gostd]
        puzzles:
          files: ["**/puzzles/*.go", "**/puzzles/**/*.go"]
          deny:
            - pkg: predictbot/bot
              desc: puzzles are true of the game, whoever asks
            - pkg: predictbot/store
              desc: puzzles are true of the game, whoever asks
        spreadsheets:
          files: [$all, "!**/puzzles/list/*.go", "!**/classroom/gradebook.go", "!$test"]
          deny:
            - pkg: github.com/xuri/excelize
              desc: only package list reads workbooks, and only the gradebook writes one
        store:
          files: ["**/store/*.go"]
          deny:
            - pkg: predictbot/bot
              desc: the store is below the bot
            - pkg: predictbot/solver
              desc: the store plays no games
            - pkg: predictbot/puzzles/
              desc: the store neither draws rows nor reads lists
        teach:
          files: ["**/teach/**/*.go", "!$test"]
          allow:
            - $gostd
            - golang.org/x/text
            - predictbot/internal/md
            - predictbot/internal/say
            - predictbot/internal/teach
            - predictbot/internal/phrase
            - predictbot/internal/text
            - predictbot/puzzles
            - predictbot/solver
        trainer:
          files: ["**/trainer/*.go", "**/trainer/**/*.go", "!$test"]
          allow:
            - $gostd
            - golang.org/x/sync
            - golang.org/x/text
            - predictbot/internal/say
            - predictbot/internal/teach
            - predictbot/bot/internal/trainer/
            - predictbot/internal/phrase
            - predictbot/internal/text
            - predictbot/puzzles
            - predictbot/solver
            - predictbot/store
        usecase:
          files: ["**/trainer/usecase/*.go"]
          allow: [$gostd, predictbot/bot/internal/trainer/ratings, predictbot/internal/phrase, predictbot/puzzles, predictbot/store]
        below-commands:
          files: ["**/dispatch/*.go", "**/chart/*.go"]
          deny:
            - pkg: predictbot/bot/internal/commands
              desc: the dispatcher and the pictures know no command
        carriers:
          files: ["**/discord/gateway/*.go", "**/discord/api/*.go", "**/console/*.go", "!$test"]
          deny:
            - pkg: predictbot/bot/internal/commands
              desc: a carrier knows only package chat
            - pkg: predictbot/bot/internal/dispatch
              desc: a carrier knows only package chat
            - pkg: predictbot/bot/internal/trainer
              desc: a carrier knows only package chat
        carried:
          files: ["**/commands/**/*.go", "**/commands/*.go", "**/dispatch/*.go", "**/scheduler/*.go", "**/chart/*.go", "!$test"]
          deny:
            - pkg: predictbot/bot/internal/console
              desc: commands know a carrier only through package chat
            - pkg: predictbot/bot/internal/discord
              desc: commands know a carrier only through package chat
        toolchain:
          files: [$all, "!**/cmd/predictbot/*.go", "!**/toolchain/*.go", "!**/sandbox/**", "!$test"]
          deny:
            - pkg: predictbot/internal/sandbox
              desc: the bot never runs a member's code
            - pkg: predictbot/internal/toolchain
              desc: the bot never runs a member's code
            - pkg: os/exec
              desc: the bot never runs a member's code
        discord:
          files: [$all, "!**/discord/gateway/*.go", "!**/discord/api/*.go"]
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
