package list_test

import (
	"log"
	"os"
	"strings"

	"predictbot/puzzles/list"
)

func ExampleRead() {
	read, err := list.Read(strings.NewReader("Name;Array;Day\nBait;[1, 5, 233, 7];14.03.2031\n"), list.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := list.Write(os.Stdout, read.Puzzles); err != nil {
		log.Fatal(err)
	}
	// Output:
	// numbers,title,date
	// 1 5 233 7,Bait,2031-03-14
}
