package setup

// Settings returns the names that the bot reads from the environment or .env.
func Settings() []string {
	return []string{"DISCORD_TOKEN", "DATABASE_URL", "DISCORD_GUILD_ID", "DISCORD_API_URL", "HTTP_ADDR", "SHARD_COUNT", "SHARD_IDS", "RUNNER_SOCKET", "LOG_LEVEL"}
}
