package chart

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// A cache keeps the values that were used last, up to a total size. It is safe
// for concurrent use. Values are shared, so nobody may change one.
type cache[K comparable] struct {
	mu      sync.Mutex
	entries *simplelru.LRU[K, []byte]
	free    int // bytes
}

// entryCost allows for an entry's key and links, so that tiny values are bounded too.
const entryCost = 256

func newCache[K comparable](bytes int) *cache[K] {
	entries, err := simplelru.NewLRU[K, []byte](math.MaxInt, nil)
	if err != nil {
		panic(err) // NewLRU refuses only a size below 1
	}
	return &cache[K]{entries: entries, free: bytes}
}

func (c *cache[K]) get(key K) ([]byte, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.entries.Get(key)
}

// add keeps a value, unless its key already has one.
func (c *cache[K]) add(key K, value []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries.Contains(key) {
		return
	}
	c.entries.Add(key, value)
	c.free -= entryCost + cap(value)
	for c.free < 0 {
		_, oldest, _ := c.entries.RemoveOldest()
		c.free += entryCost + cap(oldest)
	}
}
