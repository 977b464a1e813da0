package chart

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// A cache keeps the values that were used last, up to a total size. It is safe
// for concurrent use. Values are shared, so nobody may change one.
type cache[K comparable, V any] struct {
	mu      sync.Mutex
	entries *simplelru.LRU[K, entry[V]]
	free    int // bytes
}

type entry[V any] struct {
	value V
	cost  int
}

// entryCost allows for an entry's key and links, so that tiny values are bounded too.
const entryCost = 512

func newCache[K comparable, V any](bytes int) *cache[K, V] {
	entries, err := simplelru.NewLRU[K, entry[V]](math.MaxInt, nil)
	if err != nil {
		panic(err) // NewLRU refuses only a size below 1
	}
	return &cache[K, V]{entries: entries, free: bytes}
}

func (c *cache[K, V]) get(key K) (V, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	kept, found := c.entries.Get(key)
	return kept.value, found
}

// add keeps a value of some size in bytes, unless its key already has one.
func (c *cache[K, V]) add(key K, value V, size int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries.Contains(key) {
		return
	}
	added := entry[V]{value, entryCost + size}
	c.entries.Add(key, added)
	c.free -= added.cost
	for c.free < 0 {
		_, oldest, _ := c.entries.RemoveOldest()
		c.free += oldest.cost
	}
}
