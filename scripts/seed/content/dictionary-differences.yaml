# Why a word differs from what `npm run measure:vocabulary` compares it with.
씨: The dictionary's entry with 氏 is a bound noun. Ours would be "counter", and this one counts nothing.
배탈: 頉 is used for its Korean sound here, and its Hán-Việt reading would teach nothing.
영수증: 領 is read lĩnh or lãnh, and lĩnh is the usual one in the north.
할인: The list has only the everyday word cắt. The Hán-Việt reading is cát, as in cát cứ.
옷장: 欌 was made in Korea, so no list has it. It is read as its sound part, 藏.
냉장고: The list has only the everyday word lạnh. The Hán-Việt reading is lãnh, as in lãnh đạm.
냉면: As for 냉장고.
양말: The list has a reading of 襪 that does not fit 말. Dictionaries give miệt too.
나사: The list has only the everyday word tơ. The Hán-Việt reading is ti.
상자: The list has only the everyday word rương. The Hán-Việt reading is tương.
