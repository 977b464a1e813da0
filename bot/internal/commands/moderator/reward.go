package moderator

import "predictbot/bot/internal/dispatch"

func rewardCommands() []dispatch.Command { return nil }
