# Why a word differs from what `npm run measure:vocabulary` compares it with.
씨: The dictionary's entry with 氏 is a bound noun. Ours would be "counter", and this one counts nothing.
배탈: 頉 is used for its Korean sound here, and its Hán-Việt reading would teach nothing.
옷장: 欌 was made in Korea, so no list has it. It is read as its sound part, 藏.
