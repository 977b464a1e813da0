package bot

import (
	"cmp"
	"io"
	"log/slog"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"predictbot/internal/setup"
)

// Config is how the bot is run. Only Token is required. Each field is named after
// the setting that fills it, and errors name the setting. It may gain fields.
type Config struct {
	Token        string     // DISCORD_TOKEN
	DatabaseURL  string     // DATABASE_URL: a SQLite path or a postgres:// URL
	GuildID      string     // DISCORD_GUILD_ID: register the commands in this server only
	APIURL       string     // DISCORD_API_URL: where /api/… calls go
	HTTPAddr     string     // HTTP_ADDR: serve /healthz and /metrics here
	ShardCount   int        // SHARD_COUNT: 0 for Discord's advice
	ShardIDs     []int      // SHARD_IDS: nil for all
	RunnerSocket string     // RUNNER_SOCKET: have members' code judged by the runner there
	LogLevel     slog.Level // LOG_LEVEL
	Log          io.Writer  // where the log goes; nil for standard error
}

const defaultDatabase = "predictbot.db"

// LoadConfig reads the settings through a function such as [os.Getenv].
func LoadConfig(getenv func(name string) string) (Config, error) {
	get := func(name string) string { return unquote(getenv(name)) }
	// No error quotes a value, which could be a secret on the wrong line.
	for _, name := range setup.Settings() {
		if strings.ContainsFunc(get(name), unicode.IsControl) {
			return Config{}, setup.Faultf(`%s has a control character in it; use single quotes, since double quotes turn \n and \r into line breaks`, name)
		}
	}
	c := Config{
		Token: get("DISCORD_TOKEN"), DatabaseURL: cmp.Or(get("DATABASE_URL"), defaultDatabase),
		GuildID: get("DISCORD_GUILD_ID"), APIURL: get("DISCORD_API_URL"), HTTPAddr: get("HTTP_ADDR"), RunnerSocket: get("RUNNER_SOCKET"),
	}
	if c.LogLevel.UnmarshalText([]byte(cmp.Or(get("LOG_LEVEL"), "info"))) != nil {
		return c, setup.Faultf("LOG_LEVEL must be debug, info, warn or error")
	}
	text := get("SHARD_COUNT")
	if text != "" {
		count, err := strconv.Atoi(text)
		if err != nil || count < 1 {
			return c, setup.Faultf("SHARD_COUNT must be a whole number from 1 up")
		}
		c.ShardCount = count
	}
	for text := range strings.FieldsSeq(strings.ReplaceAll(get("SHARD_IDS"), ",", " ")) {
		id, err := strconv.Atoi(text)
		if err != nil {
			return c, setup.Faultf("SHARD_IDS must be whole numbers with commas between them, such as 0,1")
		}
		c.ShardIDs = append(c.ShardIDs, id)
	}
	return c, nil
}

func unquote(value string) string { return strings.Trim(value, "\"'“”‘’ \t\r\n\u00a0") }

// token returns the bare token, however it was pasted.
func (c Config) token() string {
	token := unquote(c.Token)
	prefix, rest, ok := strings.Cut(token, " ")
	if ok && strings.EqualFold(prefix, "Bot") {
		return unquote(rest)
	}
	return token
}

// apiURL returns the address that /api/… is appended to, or nil if it is malformed.
func (c Config) apiURL() *url.URL {
	address, err := url.Parse(strings.TrimRight(cmp.Or(c.APIURL, "https://discord.com"), "/"))
	if err != nil {
		return nil
	}
	isWeb := address.Scheme == "http" || address.Scheme == "https"
	if !isWeb || address.Host == "" || address.User != nil || address.RawQuery != "" {
		return nil
	}
	address.Path = strings.TrimSuffix(address.Path, "/api")
	return address
}

// guild returns 0 if none is set.
func (c Config) guild() (uint64, error) { return strconv.ParseUint(cmp.Or(c.GuildID, "0"), 10, 63) }

func (c Config) database() string { return cmp.Or(c.DatabaseURL, defaultDatabase) }

func (c Config) validate() error {
	if err := c.validateToken(); err != nil {
		return err
	}
	return c.validateOptions()
}

func (c Config) validateToken() error {
	switch {
	case c.token() == "":
		return setup.Faultf("DISCORD_TOKEN is not set; put the token from the Developer Portal's Bot page in .env or the environment. " +
			"To play without one, run: predictbot console")
	case strings.ContainsFunc(c.token(), func(r rune) bool { return r <= ' ' || r > unicode.MaxASCII }):
		return setup.Faultf("DISCORD_TOKEN has a space or a stray character in it; copy it again")
	}
	return nil
}

func (c Config) validateOptions() error {
	_, guildErr := c.guild()
	ids := slices.Sorted(slices.Values(c.ShardIDs))
	switch {
	case c.apiURL() == nil:
		return setup.Faultf("DISCORD_API_URL must be like https://discord.com, with no user or query")
	case guildErr != nil:
		return setup.Faultf("DISCORD_GUILD_ID must be a server's ID, which is all digits")
	case c.HTTPAddr != "" && !isAddress(c.HTTPAddr):
		return setup.Faultf("HTTP_ADDR must be a host and port, such as 127.0.0.1:8080")
	case c.ShardCount < 0, len(ids) > 0 && c.ShardCount == 0:
		return setup.Faultf("SHARD_IDS needs SHARD_COUNT, the number of shards in all processes together")
	case len(ids) > 0 && (ids[0] < 0 || ids[len(ids)-1] >= c.ShardCount):
		return setup.Faultf("SHARD_IDS must be from 0 to %d, since SHARD_COUNT is %d", c.ShardCount-1, c.ShardCount)
	case len(slices.Compact(ids)) < len(c.ShardIDs):
		return setup.Faultf("SHARD_IDS names a shard twice")
	}
	return nil
}

// isAddress reports whether text is a host and a valid port. An unexpanded :$PORT is not.
func isAddress(text string) bool {
	_, port, err := net.SplitHostPort(text)
	if err != nil {
		return false
	}
	_, err = net.LookupPort("tcp", port)
	return err == nil
}
