package runtime

import (
	"hash/maphash"
	"math"
	"math/bits"
)

// hashSeed differs from run to run, so that nobody can choose keys that collide.
var hashSeed maphash.Seed = maphash.MakeSeed()

var hashSecrets [2]uint64 = [2]uint64{maphash.String(hashSeed, "left"), maphash.String(hashSeed, "right")}

// hashMix folds two products of 128 bits. After one alone, evenly spaced keys still crowd together under some seeds.
func hashMix(left, right int64) int64 {
	high, low := bits.Mul64(uint64(left)^hashSecrets[0], uint64(right)^hashSecrets[1])
	high, low = bits.Mul64(high^low, 0x9e3779b97f4a7c15)
	return int64(high ^ low)
}

func hashText(text string) int64 {
	return int64(maphash.String(hashSeed, text))
}

// hashFloat gives all NaNs one hash, since a type's own Eq may go by compare, which ties them.
func hashFloat(value float64) int64 {
	if value == 0 {
		return 0
	}
	if value != value {
		return 1
	}
	return int64(math.Float64bits(value))
}
