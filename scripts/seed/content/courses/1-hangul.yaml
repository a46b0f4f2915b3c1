name:
  vi: 'Hangul: đọc và gõ chữ Hàn'
  en: 'Hangul: read and type Korean'
  ko: 한글 읽기와 입력
description:
  vi: Bắt đầu từ con số không. Học 40 chữ cái, cách ghép chữ, patchim và các quy tắc biến âm chính qua so sánh với tiếng Việt, kèm bài ghép chữ, luyện nghe và luyện gõ.
  en: Start from nothing. Learn the 40 letters, syllable blocks, final consonants and the main sound changes by comparison with English and Vietnamese, and build, hear and type them.
  ko: 자모 40개와 음절 구조, 받침, 주요 발음 규칙을 베트남어, 영어와 비교하며 배우고 글자 만들기, 듣기, 타자로 연습합니다.
free: true
units:
  - title:
      vi: Những chữ cái đầu tiên
      en: Your first letters
      ko: 기본 자모
    steps:
      - title:
          vi: Mười nguyên âm cơ bản
          en: The ten basic vowels
          ko: 기본 모음
        body:
          vi: |
            Chữ Hàn (Hangul) ghi âm giống chữ Quốc ngữ: biết chữ cái là đánh vần được. Tiếng Hàn chuẩn không có thanh điệu, nên bạn hãy đọc đều giọng, đừng thêm dấu. Trong khóa này, chữ trong ngoặc vuông cho biết cách đọc.

            # Sáu âm gốc

            - ㅏ như “a” trong “ba”.
            - ㅓ nằm giữa “o” và “ơ”: há miệng như nói “o” nhưng không tròn môi.
            - ㅗ như “ô” trong “cô”, môi tròn và hơi chu ra.
            - ㅜ như “u” trong “thu”.
            - ㅡ như “ư” trong “thư”.
            - ㅣ như “i” trong “đi”.

            Cặp dễ nhầm nhất là ㅓ và ㅗ. Hãy soi gương: nếu môi tròn lại thì bạn đang nói ㅗ.

            # Thêm một nét, thêm âm “y”

            ㅑ, ㅕ, ㅛ, ㅠ là ㅏ, ㅓ, ㅗ, ㅜ có thêm một âm “i” lướt rất nhanh ở đầu, như “y” trong từ tiếng Anh “yes”. ㅑ gần với “da” giọng miền Nam. Đừng đọc thành “za” như giọng miền Bắc, cũng đừng tách thành “i-a”.

            # Vòng tròn giữ chỗ

            Khi viết thành âm tiết, nguyên âm không đứng một mình. Nếu không có phụ âm đầu, ta viết ㅇ vào chỗ đó và không đọc nó: ㅏ viết thành 아, ㅗ viết thành 오. Vậy là bạn đã đọc được 오이 (dưa chuột) và 우유 (sữa).
          en: |
            Hangul is an alphabet: once you know the letters, you can sound out a word. Standard Korean has no tones and no heavy stress, so keep your voice level. In this course, square brackets show how something is said.

            # Six plain vowels

            - ㅏ is the “a” of “father”, but shorter. Vietnamese “a”.
            - ㅓ is between the vowels of “cup” and “cot”, with the mouth open and the lips relaxed. It lies between Vietnamese “o” and “ơ”.
            - ㅗ is close to the vowel of British “law”, with tightly rounded lips. Vietnamese “ô”.
            - ㅜ is the “oo” of “pool”. Vietnamese “u”.
            - ㅡ is not in English: say “oo”, then spread your lips without moving your tongue. Vietnamese “ư”.
            - ㅣ is the “ee” of “see”, but shorter. Vietnamese “i”.

            The hardest pair is ㅓ and ㅗ. Use a mirror: if your lips are round, you are saying ㅗ.

            # One more stroke adds “y”

            ㅑ, ㅕ, ㅛ and ㅠ are ㅏ, ㅓ, ㅗ and ㅜ with the “y” of “yes” in front. ㅠ sounds like “you”. Each is one syllable.

            # A circle holds the place

            A vowel never makes a written syllable alone. If no consonant comes before it, a silent ㅇ takes that place: ㅏ is written 아, and ㅗ is written 오. So you can already read 오이 (cucumber) and 우유 (milk).
        activities:
          - kind: chart
            entries:
              - { text: ㅏ, sound: 아, hint: { vi: “a” trong “ba”, en: “a” in “father” } }
              - { text: ㅑ, sound: 야, hint: { vi: “y” lướt sang “a”, en: “ya” in “yard” } }
              - { text: ㅓ, sound: 어, hint: { vi: Giữa “o” và “ơ”, en: Near “u” in “cup” } }
              - { text: ㅕ, sound: 여, hint: { vi: “y” lướt sang ㅓ, en: Near “you” in “young” } }
              - { text: ㅗ, sound: 오, hint: { vi: “ô” trong “cô”, en: Near “aw” in “law” } }
              - { text: ㅛ, sound: 요, hint: { vi: “y” lướt sang “ô”, en: Near “yaw” in “yawn” } }
              - { text: ㅜ, sound: 우, hint: { vi: “u” trong “thu”, en: “oo” in “pool” } }
              - { text: ㅠ, sound: 유, hint: { vi: “y” lướt sang “u”, en: Like “you” } }
              - { text: ㅡ, sound: 으, hint: { vi: “ư” trong “thư”, en: “oo” with spread lips } }
              - { text: ㅣ, sound: 이, hint: { vi: “i” trong “đi”, en: “ee” in “see” } }
          - kind: chart
            title: { vi: Những từ đầu tiên, en: Your first words, ko: 첫 단어 }
            entries:
              - { text: 아이, hint: { vi: đứa trẻ, en: child } }
              - { text: 오이, hint: { vi: dưa chuột, en: cucumber } }
              - { text: 우유, hint: { vi: sữa, en: milk } }
              - { text: 여우, hint: { vi: con cáo, en: fox } }
              - { text: 이유, hint: { vi: lý do, en: reason } }
              - { text: 여유, hint: { vi: sự thong thả, en: time to spare } }
          - kind: listening
            sets:
              - [아, 오, 이]
              - [아, 어]
              - [우, 으]
              - [어, 오]
              - [오, 우]
              - [야, 여, 요]
              - [어, 으, 오]
              - [아이, 오이]
              - [여우, 여유, 우유]

      - title:
          vi: Mười phụ âm cơ bản
          en: The ten basic consonants
          ko: 기본 자음
        body:
          vi: |
            Nhiều phụ âm vẽ lại hình cái miệng lúc phát âm: ㅁ là đôi môi khép, ㄴ là đầu lưỡi chạm lợi trên, ㄱ là cuống lưỡi nâng lên. Muốn nghe một phụ âm, ta ghép nó với ㅏ: ㄴ và ㅏ thành 나.

            # Những âm bạn đã có sẵn

            - ㄴ như “n”, ㅁ như “m”, ㅎ như “h”.
            - ㅅ như “x” nhưng nhẹ hơn. Trước ㅣ, ㅑ, ㅕ, ㅛ, ㅠ, nó gần với “sh” tiếng Anh: 시 nghe như “shi”.
            - ㅇ ở đầu âm tiết thì không đọc.

            # Bốn âm đổi theo vị trí

            Ở đầu từ, ㄱ, ㄷ, ㅂ, ㅈ có kèm một chút hơi và giọng hơi trầm. Nằm giữa hai nguyên âm, chúng mềm đi. Vì thế hai chữ ㅂ trong 바보 (đồ ngốc) nghe hơi khác nhau.

            - ㄱ: đầu từ gần “c”, giữa từ như “g” trong từ tiếng Anh “go”. Cuống lưỡi chặn hẳn hơi lại, khác với “g” trong “gà”.
            - ㄷ: đầu từ nằm giữa “t” và “th”, giữa từ gần “đ”.
            - ㅂ: đầu từ là “p” nhẹ, giữa từ gần “b”.
            - ㅈ: gần “ch”, giữa từ gần “j” tiếng Anh. Đừng đọc thành “d” hay “gi”.

            # Chữ ㄹ

            Trước nguyên âm, đầu lưỡi gõ nhẹ vào lợi trên đúng một lần, nghe giữa “r” và “l”. Đừng rung lưỡi, và đừng đọc thành “z” như chữ “r” giọng Hà Nội: 나라 (đất nước) không phải là “na-za”.
          en: |
            Several consonants are drawings of the mouth: ㅁ is the closed lips, ㄴ the tongue touching the ridge behind the teeth, and ㄱ the back of the tongue raised. To hear a consonant, add ㅏ: ㄴ and ㅏ make 나.

            # Sounds that you already have

            - ㄴ is “n”, ㅁ is “m” and ㅎ is “h”.
            - ㅅ is a soft “s”, like a light Vietnamese “x”. Before ㅣ, ㅑ, ㅕ, ㅛ and ㅠ it is near “sh”: 시 sounds like “she”.
            - ㅇ is silent at the start of a syllable.

            # Four that change with their place

            At the start of a word, ㄱ, ㄷ, ㅂ and ㅈ have a little breath and a low pitch. Between vowels they soften, so the two ㅂ in 바보 (fool) sound slightly different.

            - ㄱ is a gentle “k” at the start, and the “g” of “ago” between vowels.
            - ㄷ is a gentle “t”, then the “d” of “ado”, near Vietnamese “đ”.
            - ㅂ is a gentle “p”, then the “b” of “about”.
            - ㅈ is a gentle “ch”, then the “j” of “ajar”. It is never “z”.

            # The letter ㄹ

            Before a vowel, the tip of the tongue taps the ridge once, like the “tt” in American “butter”. Do not round your lips as for English “r”, or buzz as in Hanoi “r”. Try 나라 (country).
        activities:
          - kind: chart
            entries:
              - { text: ㄱ, sound: 가, hint: { vi: Giữa “c” và “g”, en: Between “k” and “g” } }
              - { text: ㄴ, sound: 나, hint: { vi: Như “n”, en: Like “n” } }
              - { text: ㄷ, sound: 다, hint: { vi: Giữa “t” và “đ”, en: Between “t” and “d” } }
              - { text: ㄹ, sound: 라, hint: { vi: Gõ lưỡi một lần, en: One tap of the tongue } }
              - { text: ㅁ, sound: 마, hint: { vi: Như “m”, en: Like “m” } }
              - { text: ㅂ, sound: 바, hint: { vi: Giữa “p” và “b”, en: Between “p” and “b” } }
              - { text: ㅅ, sound: 사, hint: { vi: “x” nhẹ, en: A soft “s” } }
              - { text: ㅇ, sound: 아, hint: { vi: Không đọc, en: Silent } }
              - { text: ㅈ, sound: 자, hint: { vi: “ch” nhẹ, en: Between “ch” and “j” } }
              - { text: ㅎ, sound: 하, hint: { vi: Như “h”, en: Like “h” } }
          - kind: builder
            initials: [ㄱ, ㄴ, ㄷ, ㄹ, ㅁ, ㅂ, ㅅ, ㅇ, ㅈ, ㅎ]
            vowels: [ㅏ, ㅓ, ㅣ]
            targets: [나, 너, 비, 저, 시]
          - kind: chart
            title: { vi: Tự đọc rồi nghe lại, en: Read first and then listen, ko: 읽고 들어 보기 }
            entries:
              - { text: 나무, hint: { vi: cái cây, en: tree } }
              - { text: 고기, hint: { vi: thịt, en: meat } }
              - { text: 바다, hint: { vi: biển, en: sea } }
              - { text: 모자, hint: { vi: cái mũ, en: hat } }
              - { text: 다리, hint: { vi: chân, en: leg } }
              - { text: 하나, hint: { vi: một, en: one } }
              - { text: 도시, hint: { vi: thành phố, en: city } }
              - { text: 어머니, hint: { vi: mẹ, en: mother } }
          - kind: listening
            sets:
              - [가, 다, 바]
              - [나, 마, 라]
              - [사, 자]
              - [아, 하]
              - [거기, 고기]
              - [머리, 무리]
              - [바다, 바지]
              - [나라, 나사, 나가]

      - title:
          vi: Ghép chữ thành khối
          en: Syllable blocks
          ko: 음절의 구조
        body:
          vi: |
            Tiếng Việt viết các chữ cái thành hàng ngang. Tiếng Hàn xếp các chữ cái của một âm tiết vào một ô vuông. Mỗi khối là một tiếng, và các khối của một từ viết liền nhau.

            # Nguyên âm quyết định chỗ đứng

            - Nguyên âm đứng (ㅏ, ㅑ, ㅓ, ㅕ, ㅣ) nằm bên phải phụ âm: 나, 머, 기.
            - Nguyên âm ngang (ㅗ, ㅛ, ㅜ, ㅠ, ㅡ) nằm bên dưới phụ âm: 노, 무, 그.

            # Phụ âm cuối nằm dưới cùng

            Phụ âm cuối gọi là patchim (받침), nghĩa là “cái đỡ”. Tên Nam gồm n, a, m; viết bằng Hangul là ㄴ, ㅏ, ㅁ, xếp thành 남. Lan là 란, còn Minh thường viết là 민.

            Bài này dùng ba patchim quen thuộc: ㄴ là “n”, ㅁ là “m”, ㅇ là “ng”. Vậy ㅇ có hai vai: ở đầu thì câm, ở cuối đọc “ng”. Chữ 양 (con cừu) có cả hai.

            # Thứ tự đọc và viết

            Luôn đi từ trái sang phải, từ trên xuống dưới: phụ âm đầu, nguyên âm, rồi patchim. Hãy viết 산, 문, 강 ra giấy ô li, mỗi chữ vừa một ô. Dù có hai hay ba chữ cái, các khối đều to bằng nhau.
          en: |
            English and Vietnamese put their letters in a row. Korean packs the letters of each syllable into a square. One block is one beat, and the blocks of a word are written with no space between them.

            # The vowel decides the layout

            - An upright vowel (ㅏ, ㅑ, ㅓ, ㅕ, ㅣ) goes to the right of its consonant: 나, 머, 기.
            - A flat vowel (ㅗ, ㅛ, ㅜ, ㅠ, ㅡ) goes under it: 노, 무, 그.

            # A final consonant goes at the bottom

            It is called a patchim (받침), which means “support”. The name Nam is n, a, m. In Hangul that is ㄴ, ㅏ, ㅁ, stacked as 남. Lan is 란, and Minh is usually 민.

            This lesson uses three familiar finals: ㄴ is “n”, ㅁ is “m”, and ㅇ is the “ng” of “sing”. So ㅇ has two jobs: silent at the start, “ng” at the end. 양 (sheep) shows both.

            # The order of reading and writing

            Go from left to right and from top to bottom: first consonant, vowel, final. Write 산, 문 and 강 on squared paper, one to a square. Blocks are the same size whether they hold two letters or three.
        activities:
          - kind: builder
            title: { vi: Bên phải hay bên dưới?, en: Beside or underneath?, ko: 모음의 자리 }
            initials: [ㄱ, ㄴ, ㅁ, ㅅ, ㅇ]
            vowels: [ㅏ, ㅓ, ㅕ, ㅣ, ㅗ, ㅛ, ㅜ, ㅡ]
            targets: [소, 서, 무, 그, 여]
          - kind: builder
            title: { vi: Thêm patchim, en: Add a final, ko: 받침 붙이기 }
            initials: [ㄱ, ㄴ, ㄹ, ㅁ, ㅅ]
            vowels: [ㅏ, ㅗ, ㅜ, ㅣ]
            finals: [ㄴ, ㅁ, ㅇ]
            targets: [남, 란, 민, 강, 손]
          - kind: chart
            title: { vi: Tự đọc rồi nghe lại, en: Read first and then listen, ko: 읽고 들어 보기 }
            entries:
              - { text: 산, hint: { vi: núi, en: mountain } }
              - { text: 문, hint: { vi: cửa, en: door } }
              - { text: 강, hint: { vi: sông, en: river } }
              - { text: 몸, hint: { vi: cơ thể, en: body } }
              - { text: 가방, hint: { vi: cái túi, en: bag } }
              - { text: 사람, hint: { vi: người, en: person } }
              - { text: 라면, hint: { vi: mì gói, en: instant noodles } }
              - { text: 안녕, hint: { vi: chào (thân mật), en: hi (to a friend) } }

  - title:
      vi: Trọn bảng chữ cái
      en: The rest of the alphabet
      ko: 나머지 자모와 자판
    steps:
      - title:
          vi: Phụ âm bật hơi và phụ âm căng
          en: Aspirated and tense consonants
          ko: 거센소리와 된소리
        body:
          vi: |
            Tiếng Việt phân biệt “ta” với “tha” bằng luồng hơi. Tiếng Hàn có tới ba mức: thường, bật hơi và căng. Đổi mức là đổi nghĩa: 자다 là ngủ, 차다 là đá, 짜다 là mặn.

            # Bật hơi: ㅋ, ㅌ, ㅍ, ㅊ

            Chặn hơi lại rồi bật ra thật mạnh, giọng cao.

            - ㅌ như “th” nhưng nhiều hơi hơn.
            - ㅋ là “c” kèm luồng hơi, như “k” trong từ tiếng Anh “key”. Nó không phải “kh”: khi nói “kh”, hơi không bị chặn.
            - ㅍ là “p” kèm luồng hơi. Nó không phải “ph”: hai môi khép lại, răng không chạm môi.
            - ㅊ là “ch” kèm luồng hơi.

            # Căng: ㄲ, ㄸ, ㅃ, ㅆ, ㅉ

            Gồng nhẹ cổ họng, không bật hơi, giọng cao. Người Việt có lợi thế ở đây: ㄲ rất gần “c” trong “cá”, ㄸ gần “t” trong “tá”, ㅃ gần “p” trong “pin”, ㅉ gần “ch” trong “chú”. ㅆ là “x” xiết mạnh.

            # Âm thường mới là âm khó

            Nếu đọc 가 hệt như “ca”, người Hàn dễ nghe thành 까. Hãy thả lỏng, cho ra một chút hơi và hạ giọng, gần như có dấu huyền.

            Thử cầm một tờ giấy mỏng trước miệng. Với 파 giấy bay mạnh, với 바 giấy lay nhẹ, với 빠 giấy gần như đứng yên.
          en: |
            English has pairs such as “b” and “p”. Korean has sets of three: plain, aspirated and tense. They make different words: 자다 is to sleep, 차다 is to kick and 짜다 is to be salty.

            # Aspirated: ㅋ, ㅌ, ㅍ, ㅊ

            Stop the air, then let it go with a strong puff and a high pitch.

            - ㅌ is the “t” of “top”, or Vietnamese “th” with more air.
            - ㅋ is the “k” of “key”. It is not Vietnamese “kh”, which never stops the air.
            - ㅍ is the “p” of “pie”. It is not “f” or Vietnamese “ph”: the lips close, and the teeth play no part.
            - ㅊ is the “ch” of “cheese”.

            # Tense: ㄲ, ㄸ, ㅃ, ㅆ, ㅉ

            Tighten your throat, give no puff, and keep the pitch high. ㄲ, ㄸ and ㅃ are like the sounds after “s” in “sky”, “star” and “spy”, and very near Vietnamese “c”, “t” and “p”. ㅉ is near Vietnamese “ch”, and ㅆ is a hard hiss.

            # Keep the plain ones relaxed

            A firm 가 is easily heard as 까 or 카. Relax, let out a little breath and start low: at the start of a word, pitch is a large part of the difference.

            Hold a tissue in front of your mouth. It should jump for 파, stir for 바 and barely move for 빠.
        activities:
          - kind: chart
            entries:
              - { text: ㅋ, sound: 카, hint: { vi: “c” bật hơi, en: “k” in “key” } }
              - { text: ㄲ, sound: 까, hint: { vi: “c” trong “cá”, en: “k” in “sky” } }
              - { text: ㅌ, sound: 타, hint: { vi: “th” thật mạnh, en: “t” in “top” } }
              - { text: ㄸ, sound: 따, hint: { vi: “t” trong “tá”, en: “t” in “star” } }
              - { text: ㅍ, sound: 파, hint: { vi: “p” bật hơi, en: “p” in “pie” } }
              - { text: ㅃ, sound: 빠, hint: { vi: “p” trong “pin”, en: “p” in “spy” } }
              - { text: ㅊ, sound: 차, hint: { vi: “ch” bật hơi, en: “ch” in “cheese” } }
              - { text: ㅉ, sound: 짜, hint: { vi: “ch” trong “chú”, en: “ch” with no puff } }
              - { text: ㅆ, sound: 싸, hint: { vi: “x” xiết mạnh, en: A hard “s” } }
          - kind: builder
            initials: [ㄱ, ㅋ, ㄲ, ㄷ, ㅌ, ㄸ, ㅂ, ㅍ, ㅃ, ㅈ, ㅊ, ㅉ, ㅅ, ㅆ]
            vowels: [ㅏ, ㅗ, ㅣ]
            finals: [ㅁ, ㅇ]
            targets: [코, 차, 씨, 빵, 땀]
          - kind: listening
            sets:
              - [카, 까]
              - [바, 빠]
              - [다, 타]
              - [사다, 싸다]
              - [가, 카, 까]
              - [비, 피, 삐]
              - [방, 빵]
              - [담, 탐, 땀]
              - [자다, 차다, 짜다]
              - [아파, 아빠]

      - title:
          vi: Nguyên âm ghép
          en: Compound vowels
          ko: 복합 모음
        body:
          vi: |
            Mười một nguyên âm còn lại đều ghép từ những chữ bạn đã biết. Chữ thì nhiều nhưng âm thì ít, vì có mấy chữ ngày nay đọc như nhau.

            # Nhóm “e” và “ê”

            Theo chuẩn, ㅐ gần “e” còn ㅔ gần “ê”. Trên thực tế, phần lớn người Hàn đọc cả hai thành một âm ở giữa. Bạn không cần phân biệt bằng tai, chỉ cần nhớ mặt chữ: 개 là con chó, 게 là con cua. Thêm âm “y” lướt, ta có ㅒ và ㅖ.

            # Nhóm tròn môi

            ㅗ hoặc ㅜ ở đây giống âm đệm trong “hoa”, “huy”. Hãy đọc liền thành một tiếng.

            - ㅘ như “oa”.
            - ㅝ gần “uơ” trong “thuở”.
            - ㅟ như “uy”.
            - ㅙ, ㅞ, ㅚ thường đều đọc gần “uê”. Chú ý: ㅚ trông như “ô” cộng “i” nhưng không đọc là “ôi”.

            # Chữ ㅢ

            - Đầu từ, lướt nhanh từ “ư” sang “i”: 의사 (bác sĩ).
            - Sau một phụ âm, đọc là “i”: 희망 (hy vọng) đọc là [히망].
            - Ở giữa hoặc cuối từ, 의 thường đọc là “i”: 회의 (cuộc họp) là [회이].
            - Khi có nghĩa “của”, 의 thường đọc là [에].
          en: |
            The last eleven vowels are made of letters that you know. There are fewer sounds than spellings, because several are now said alike.

            # The “e” group

            In careful speech ㅐ is more open, like Vietnamese “e”, and ㅔ is closer, like “ê”. Most Koreans say both as the “e” of “bed”. Do not strain to hear a difference, but learn the spelling: 개 is a dog and 게 is a crab. ㅒ and ㅖ add “y”, as in “yes”.

            # The “w” group

            Here ㅗ or ㅜ becomes a quick “w”, as in Vietnamese “hoa” and “huy”.

            - ㅘ is the “wa” of “wag”.
            - ㅝ is near the “wo” of “wonder”.
            - ㅟ is “we”.
            - ㅙ, ㅞ and ㅚ are all usually the “we” of “wet”. ㅚ looks like “o” and “i”, but it is never “oy”.

            # The letter ㅢ

            - At the start of a word, slide quickly from ㅡ to ㅣ: 의사 (doctor).
            - After a consonant it is ㅣ: 희망 (hope) is said [히망].
            - Later in a word, 의 is usually 이: 회의 (meeting) is [회이].
            - When it means “of”, 의 is usually said [에].
        activities:
          - kind: chart
            entries:
              - { text: ㅐ, sound: 애, hint: { vi: Giữa “e” và “ê”, en: “e” in “bed” } }
              - { text: ㅔ, sound: 에, hint: { vi: Nghe như ㅐ, en: Sounds like ㅐ } }
              - { text: ㅒ, sound: 얘, hint: { vi: “y” lướt sang ㅐ, en: “ye” in “yes” } }
              - { text: ㅖ, sound: 예, hint: { vi: Nghe như ㅒ, en: Sounds like ㅒ } }
              - { text: ㅘ, sound: 와, hint: { vi: Như “oa”, en: “wa” in “wag” } }
              - { text: ㅝ, sound: 워, hint: { vi: Gần “uơ”, en: “wo” in “wonder” } }
              - { text: ㅙ, sound: 왜, hint: { vi: Giữa “oe” và “uê”, en: “we” in “wet” } }
              - { text: ㅞ, sound: 웨, hint: { vi: Nghe như ㅙ, en: Sounds like ㅙ } }
              - { text: ㅚ, sound: 외, hint: { vi: Cũng như ㅙ, en: Also like ㅙ } }
              - { text: ㅟ, sound: 위, hint: { vi: Như “uy”, en: Like “we” } }
              - { text: ㅢ, sound: 의, hint: { vi: “ư” lướt sang “i”, en: ㅡ sliding to ㅣ } }
          - kind: builder
            initials: [ㄱ, ㅁ, ㅇ, ㅎ]
            vowels: [ㅐ, ㅔ, ㅒ, ㅖ, ㅘ, ㅙ, ㅚ, ㅝ, ㅞ, ㅟ, ㅢ]
            finals: [ㄴ]
            targets: [왜, 뭐, 귀, 회, 원]
          - kind: listening
            sets:
              - [와, 워]
              - [애, 얘]
              - [위, 의, 이]
              - [왜, 와, 위]
              - [개, 귀, 과]
              - [사과, 사고]
              - [의자, 이자]
              - [회장, 화장]

      - title:
          vi: Gõ tiếng Hàn
          en: Typing Korean
          ko: 두벌식 자판
        body:
          vi: |
            Bàn phím Hàn thông dụng nhất là loại hai bộ (두벌식): phụ âm ở tay trái, nguyên âm ở tay phải. Để cài, bạn mở phần cài đặt bàn phím của máy, thêm tiếng Hàn và chọn kiểu 두벌식 (có máy ghi là 2-Set, Standard hoặc QWERTY). Chưa cài cũng không sao: bài tập bên dưới có sẵn bàn phím.

            # Gõ theo thứ tự đánh vần

            Giống Telex tự ghép “aa” thành “â”, máy sẽ tự xếp chữ cái thành khối. Bạn gõ ㅎ, ㅏ, ㄴ là được 한. Đừng quên ㅇ câm: 아 là ㅇ rồi ㅏ.

            - Phụ âm căng: giữ Shift rồi gõ phụ âm thường. Shift và ㄱ cho ㄲ.
            - ㅒ và ㅖ: Shift với ㅐ và ㅔ.
            - Nguyên âm tròn môi và ㅢ: gõ lần lượt hai phần. ㅗ rồi ㅏ cho ㅘ; ㅡ rồi ㅣ cho ㅢ.
            - ㅐ và ㅔ có phím riêng, không ghép từ ㅏ hay ㅓ với ㅣ.

            # Thấy chữ lạ, cứ gõ tiếp

            Khi gõ 나무, sau phím thứ ba bạn sẽ thấy 남. Đừng xóa! Gõ tiếp ㅜ, chữ ㅁ sẽ tự nhảy sang khối sau.

            Nếu màn hình hiện “skan” thay vì 나무 thì bàn phím vẫn đang ở chế độ chữ Latinh. Trên máy tính, bạn cũng nên tắt bộ gõ tiếng Việt trước khi gõ tiếng Hàn.
          en: |
            The usual Korean keyboard is the two-set layout (두벌식): consonants under the left hand, vowels under the right. To get it, open your device’s keyboard settings, add Korean and choose 두벌식, which may be called 2-Set, Standard or QWERTY. You can start without it, because the practice below has its own keyboard.

            # Type in spelling order

            The device builds the blocks for you, much as Vietnamese Telex turns “aa” into “â”. Type ㅎ, ㅏ, ㄴ and you get 한. Remember the silent ㅇ: 아 is ㅇ, then ㅏ.

            - For a tense consonant, use Shift with the plain one. Shift and ㄱ give ㄲ.
            - ㅒ and ㅖ are Shift with ㅐ and ㅔ.
            - For a “w” vowel or ㅢ, type its two parts. ㅗ then ㅏ gives ㅘ, and ㅡ then ㅣ gives ㅢ.
            - ㅐ and ㅔ have their own keys. They are not built from ㅏ or ㅓ and ㅣ.

            # If it looks wrong, keep going

            On the way to 나무 you will see 남 after the third key. Do not delete it. Type ㅜ, and the ㅁ jumps to the next block.

            If you see “skan” instead of 나무, your keyboard is still set to Latin letters.
        activities:
          - kind: typing
            title: { vi: Những phím đầu tiên, en: Your first keys, ko: 기본 글쇠 }
            texts: [나, 오이, 산, 나무, 어머니, 가방]
          - kind: typing
            title:
              vi: Shift và nguyên âm ghép
              en: Shift and compound vowels
              ko: 된소리와 복합 모음
            texts: [아빠, 토끼, 시계, 사과, 의자, 뭐 해요?, 안녕하세요.]

  - title:
      vi: Patchim
      en: Final consonants
      ko: 받침
    steps:
      - title:
          vi: Bảy âm cuối
          en: The seven final sounds
          ko: 받침의 일곱 소리
        body:
          vi: |
            Nhiều chữ có thể làm patchim, nhưng cuối âm tiết chỉ có bảy âm. Tiếng Việt đã có sáu trong số đó.

            # Ba âm tắc

            Giống “các”, “cát”, “cáp”, bạn chặn hơi lại và không bật ra.

            - ㄱ, ㅋ, ㄲ đọc như “c”: 약 (thuốc), 밖 [박] (bên ngoài).
            - ㄷ, ㅌ, ㅅ, ㅆ, ㅈ, ㅊ, ㅎ đọc như “t”: 옷 [옫] (áo quần), 꽃 [꼳] (hoa).
            - ㅂ, ㅍ đọc như “p”: 밥 (cơm), 앞 [압] (phía trước).

            # Bốn âm vang

            ㄴ là “n”, ㅁ là “m”, ㅇ là “ng”. Âm mới duy nhất là ㄹ: đặt đầu lưỡi lên phía sau lợi trên như sắp nói “la”, rồi giữ nguyên ở đó cho hơi thoát ra hai bên lưỡi.

            # Bốn lỗi người Việt hay mắc

            - Đọc ㄹ thành “n”, khiến 말 (lời nói) thành 만 (mười nghìn). Hãy bịt mũi và kéo dài âm cuối: nếu âm bị nghẹt thì bạn đang nói “n”.
            - Ngậm môi sau ㅗ và ㅜ như khi nói “ông”, “úc”. Khi đó 공 (quả bóng) nghe như 곰 (con gấu). Hãy để môi hở.
            - Lẫn “n” với “ng”, “t” với “c”, nhất là giọng miền Nam. 반 là một nửa, 방 là căn phòng. Với ㄴ và ㄷ, đầu lưỡi phải chạm lợi trên.
            - Thêm dấu sắc hoặc dấu nặng. 밥 không phải “báp” hay “bạp”: hãy giữ giọng ngang.
          en: |
            Many letters can end a block, but a syllable ends in only seven sounds. Vietnamese has six of them.

            # Three stops

            Close off the air and do not release it, as with the “p” of a clipped “yep”, or Vietnamese “các”, “cát” and “cáp”. Add no puff and no vowel.

            - ㄱ, ㅋ and ㄲ are “k”: 약 (medicine), 밖 [박] (outside).
            - ㄷ, ㅌ, ㅅ, ㅆ, ㅈ, ㅊ and ㅎ are “t”: 옷 [옫] (clothes), 꽃 [꼳] (flower).
            - ㅂ and ㅍ are “p”: 밥 (rice), 앞 [압] (front).

            # Four that you can hold

            ㄴ is “n”, ㅁ is “m” and ㅇ is “ng”. Final ㄹ is the light “l” of “leaf”, not the dark one of “full”. Put the tip of your tongue just behind the ridge, and leave it there.

            # Traps

            - Vietnamese has no final “l”, so 말 (speech) tends to become 만 (ten thousand). Pinch your nose and hold the sound: if it is blocked, you are saying “n”.
            - Vietnamese closes the lips at the end of “ông” and “úc”. That makes 공 (ball) sound like 곰 (bear), so keep them apart.
            - Southern Vietnamese often merges “n” with “ng”, and “t” with “c”. Korean does not: 반 is half and 방 is a room.
            - Vietnamese gives a final stop a rising or a heavy tone. Keep 밥 level.
            - English speakers tend to hiss a final ㅅ. 옷 ends in “t”, never “s”.
        activities:
          - kind: chart
            entries:
              - { text: 약, hint: { vi: thuốc, en: medicine } }
              - { text: 밖, sound: 박, hint: { vi: bên ngoài, en: outside } }
              - { text: 옷, sound: 옫, hint: { vi: áo quần, en: clothes } }
              - { text: 낮, sound: 낟, hint: { vi: ban ngày, en: daytime } }
              - { text: 꽃, sound: 꼳, hint: { vi: hoa, en: flower } }
              - { text: 끝, sound: 끋, hint: { vi: sự kết thúc, en: end } }
              - { text: 밥, hint: { vi: cơm, en: rice } }
              - { text: 앞, sound: 압, hint: { vi: phía trước, en: front } }
              - { text: 눈, hint: { vi: mắt, en: eye } }
              - { text: 곰, hint: { vi: con gấu, en: bear } }
              - { text: 공, hint: { vi: quả bóng, en: ball } }
              - { text: 물, hint: { vi: nước, en: water } }
          - kind: builder
            initials: [ㄱ, ㅁ, ㅂ, ㅇ]
            vowels: [ㅏ, ㅗ, ㅜ, ㅣ]
            finals: [ㄱ, ㄴ, ㄷ, ㄹ, ㅁ, ㅂ, ㅅ, ㅇ, ㅌ, ㅍ]
            targets: [국, 길, 맛, 밑, 잎]
          - kind: listening
            sets:
              - [말, 만]
              - [물, 문]
              - [반, 방]
              - [곰, 공]
              - [박, 밭, 밥]
              - [산, 살, 삼, 상]
              - [목, 못]
              - [사람, 사랑]
              - [일상, 인상]
          - kind: typing
            texts: [물, 한국, 옷, 밖, 서울, 베트남]

      - title:
          vi: Patchim đôi
          en: Double finals
          ko: 겹받침
        body:
          vi: |
            Có mười một patchim gồm hai phụ âm khác nhau. Cũng như tiếng Việt, tiếng Hàn không đọc hai phụ âm ở cuối một âm tiết. Vì vậy ở cuối từ hoặc trước phụ âm, bạn chỉ đọc một chữ.

            # Thường đọc chữ bên trái

            - ㅄ: 값 [갑] (giá), 없다 [업따] (không có).
            - ㄳ: 몫 [목] (phần).
            - ㄵ, ㄶ: 앉다 [안따] (ngồi), 많다 [만타] (nhiều).
            - ㄼ, ㄽ, ㄾ, ㅀ đều đọc là ㄹ: 여덟 [여덜] (tám), 싫다 [실타] (không thích).

            # Ba patchim đọc chữ bên phải

            - ㄺ: 닭 [닥] (con gà), 읽다 [익따] (đọc).
            - ㄻ: 삶 [삼] (cuộc sống), 젊다 [점따] (trẻ).
            - ㄿ rất hiếm gặp: 읊다 [읍따] (ngâm thơ).

            # Hai ngoại lệ nên nhớ

            Ở động từ và tính từ, ㄺ đứng trước ㄱ thì đọc là ㄹ: 읽고 [일꼬]. Còn 밟다 (giẫm) đọc là [밥따].

            Bạn có thấy 다 biến thành [따] hoặc [타] không? Các bài sau sẽ giải thích. Bây giờ bạn chỉ cần nhớ theo từng từ. Khi gõ, hãy bấm lần lượt hai phụ âm: 닭 là ㄷ, ㅏ, ㄹ, ㄱ.
          en: |
            Eleven finals are made of two different consonants. English says both consonants in “milk”, but Korean, like Vietnamese, ends a syllable with one at most. At the end of a word or before a consonant, one is silent, like the “b” of “lamb”.

            # Usually you say the left one

            - ㅄ: 값 [갑] (price), 없다 [업따] (to not have).
            - ㄳ: 몫 [목] (share).
            - ㄵ and ㄶ: 앉다 [안따] (to sit), 많다 [만타] (to be many).
            - ㄼ, ㄽ, ㄾ and ㅀ are all ㄹ: 여덟 [여덜] (eight), 싫다 [실타] (to dislike).

            # In three you say the right one

            - ㄺ: 닭 [닥] (chicken), 읽다 [익따] (to read).
            - ㄻ: 삶 [삼] (life), 젊다 [점따] (to be young).
            - ㄿ is rare: 읊다 [읍따] (to recite).

            # Two exceptions to know

            In a verb or adjective, ㄺ is said as ㄹ before ㄱ: 읽고 [일꼬]. And 밟다 (to step on) is [밥따].

            Did you notice 다 turning into [따] or [타]? Later lessons explain that. For now, learn each word with its sound. To type a double final, press its consonants in order: 닭 is ㄷ, ㅏ, ㄹ, ㄱ.
        activities:
          - kind: chart
            entries:
              - { text: 값, sound: 갑, hint: { vi: giá, en: price } }
              - { text: 없다, sound: 업따, hint: { vi: không có, en: to not have } }
              - { text: 앉다, sound: 안따, hint: { vi: ngồi, en: to sit } }
              - { text: 많다, sound: 만타, hint: { vi: nhiều, en: to be many } }
              - { text: 여덟, sound: 여덜, hint: { vi: tám, en: eight } }
              - { text: 닭, sound: 닥, hint: { vi: con gà, en: chicken } }
              - { text: 읽다, sound: 익따, hint: { vi: đọc, en: to read } }
              - { text: 젊다, sound: 점따, hint: { vi: trẻ, en: to be young } }
          - kind: builder
            initials: [ㄱ, ㄷ, ㅁ, ㅅ, ㅎ]
            vowels: [ㅏ, ㅗ, ㅡ]
            finals: [ㄳ, ㄵ, ㄶ, ㄺ, ㄻ, ㄼ, ㅀ, ㅄ]
            targets: [값, 닭, 삶, 몫, 흙]
          - kind: listening
            sets:
              - [닭, 달]
              - [삶, 살]
              - [값, 갓]
              - [몫, 못]
              - [읽다, 잃다]
              - [젊다, 절다]
          - kind: typing
            texts: [닭, 값, 여덟, 앉다, 없다]

  - title:
      vi: Khi các âm gặp nhau
      en: When sounds meet
      ko: 발음 규칙 1
    steps:
      - title:
          vi: Nối âm
          en: Linking
          ko: 연음
        body:
          vi: |
            Tiếng Việt đọc tách từng tiếng: “các anh” không bao giờ thành “cá canh”. Tiếng Hàn thì ngược lại. Khi khối sau bắt đầu bằng ㅇ câm, patchim chuyển sang chỗ trống đó. Cách viết vẫn giữ nguyên.

            - 한국어 đọc là [한구거] (tiếng Hàn).
            - 음악 đọc là [으막] (âm nhạc).
            - 일요일 đọc là [이료일] (Chủ nhật). ㄹ trở lại là âm gõ lưỡi.

            # Patchim lấy lại âm gốc

            옷 đứng một mình đọc là [옫]. Nhưng trước tiểu từ hoặc đuôi từ bắt đầu bằng nguyên âm, ㅅ lại là ㅅ: 옷이 [오시]. Tương tự, 앞에 là [아페] và 있어요 là [이써요].

            # Patchim đôi chia làm hai

            Chữ bên trái ở lại, chữ bên phải chuyển đi: 읽어요 [일거요], 앉아요 [안자요]. Nếu chữ chuyển đi là ㅅ, nó đọc thành ㅆ: 없어요 [업써요].

            # Khi nào không nối như vậy?

            - Patchim ㅇ ở nguyên chỗ: 고양이 (con mèo) vẫn là [고양이].
            - Nếu phần sau là một từ có nghĩa riêng, patchim đổi về một trong bảy âm cuối rồi mới nối: 맛없다 (dở) là [마덥따].

            Khi nghe viết, hãy nhớ gỡ chỗ nối ra: nghe [머거요] nhưng viết 먹어요.
          en: |
            In English, “an apple” sounds like “a napple”. Korean does the same, unlike Vietnamese, which keeps its syllables apart. When the next block starts with a silent ㅇ, the final moves into that empty place. The spelling does not change.

            - 한국어 is said [한구거] (Korean).
            - 음악 is said [으막] (music).
            - 일요일 is said [이료일] (Sunday). The ㄹ is a tap again.

            # The final gets its own sound back

            Alone, 옷 is [옫]. Before a particle or ending that starts with a vowel, ㅅ is ㅅ again: 옷이 [오시]. Likewise 앞에 is [아페], and 있어요 is [이써요].

            # A double final splits

            The left letter stays and the right one moves: 읽어요 [일거요], 앉아요 [안자요]. If the one that moves is ㅅ, it becomes ㅆ: 없어요 [업써요].

            # Where it works differently

            - Final ㅇ stays put: 고양이 (cat) is [고양이], with the “ng” of “singer”, not of “finger”.
            - Before a word with a meaning of its own, the final first becomes one of the seven final sounds: 맛없다 (to taste bad) is [마덥따].

            When you write what you hear, undo the link: you hear [머거요], but write 먹어요.
        activities:
          - kind: chart
            entries:
              - { text: 한국어, sound: 한구거, hint: { vi: tiếng Hàn, en: Korean } }
              - { text: 음악, sound: 으막, hint: { vi: âm nhạc, en: music } }
              - { text: 일요일, sound: 이료일, hint: { vi: Chủ nhật, en: Sunday } }
              - { text: 직원, sound: 지권, hint: { vi: nhân viên, en: employee } }
              - { text: 앞에, sound: 아페, hint: { vi: ở phía trước, en: in front } }
              - { text: 읽어요, sound: 일거요, hint: { vi: (tôi) đọc, en: (I) read } }
              - { text: 있어요, sound: 이써요, hint: { vi: có, en: there is } }
              - { text: 없어요, sound: 업써요, hint: { vi: không có, en: there is not } }
          - kind: listening
            sets:
              - [옷이, 오이]
              - [밥이, 밤이, 발이]
              - [낮에, 낯에]
              - [입이, 잎이]
              - [산에, 상에]
              - [있어요, 읽어요, 입어요]
          - kind: typing
            texts: [한국어, 음악, 먹어요, 집에 있어요., 책을 읽어요.]

      - title:
          vi: Biến âm mũi
          en: Nasalisation
          ko: 비음화
        body:
          vi: |
            Lời cảm ơn 감사합니다 viết với ㅂ nhưng lại đọc là [감사함니다]. Lý do: trước ㄴ hoặc ㅁ, ba âm cuối “c”, “t”, “p” biến thành âm mũi. Lưỡi và môi giữ nguyên vị trí, chỉ có hơi đi lên mũi.

            # Ba cặp âm

            - “c” thành “ng”: 작년 [장년] (năm ngoái), 한국말 [한궁말] (tiếng Hàn).
            - “t” thành “n”: 끝나다 [끈나다] (kết thúc), 거짓말 [거진말] (lời nói dối).
            - “p” thành “m”: 입니다 [임니다] (là), 앞문 [암문] (cửa trước).

            Bạn đã biết ba cặp này qua từ láy tiếng Việt: “khang khác”, “man mát”, “đèm đẹp”.

            # Xét âm, đừng xét chữ

            Quy tắc áp dụng cho mọi patchim có âm “c”, “t”, “p”. Chữ ㅅ trong 거짓말 có âm cuối là “t”, nên nó thành “n”. Khi nói liền hơi, âm cũng biến đổi giữa hai từ: 밥 먹어요 là [밤머거요].

            Tiếng Việt nói “nước mắm” mà vẫn giữ nguyên âm “c”, nên người Việt hay ngắt một nhịp trong 국물 (nước canh). Hãy ngân liền một hơi: [궁물].
          en: |
            감사합니다 (thank you) is spelt with ㅂ but said [감사함니다]. Before ㄴ or ㅁ, the final sounds “k”, “t” and “p” turn nasal. Your tongue and lips stay where they are, and the air goes through your nose. English does something like it when “let me” becomes “lemme”, but in Korean it is the standard, even in formal speech.

            # Three pairs

            - “k” becomes “ng”: 작년 [장년] (last year), 한국말 [한궁말] (Korean).
            - “t” becomes “n”: 끝나다 [끈나다] (to end), 거짓말 [거진말] (a lie).
            - “p” becomes “m”: 입니다 [임니다] (is), 앞문 [암문] (front door).

            Vietnamese pairs the same sounds in doubled words: “khang khác”, “man mát”, “đèm đẹp”.

            # Go by the sound, not the letter

            The rule covers every final that is said as “k”, “t” or “p”. The ㅅ in 거짓말 is a “t”, so it becomes “n”. It also works across words said in one breath: 밥 먹어요 is [밤머거요].

            Do not stop in the middle of 국물 (broth), as you would in “bookmark”. Hum straight through it: [궁물].
        activities:
          - kind: chart
            entries:
              - { text: 국물, sound: 궁물, hint: { vi: nước canh, en: broth } }
              - { text: 작년, sound: 장년, hint: { vi: năm ngoái, en: last year } }
              - { text: 끝나다, sound: 끈나다, hint: { vi: kết thúc, en: to end } }
              - { text: 거짓말, sound: 거진말, hint: { vi: lời nói dối, en: a lie } }
              - { text: 앞문, sound: 암문, hint: { vi: cửa trước, en: front door } }
              - { text: 감사합니다, sound: 감사함니다, hint: { vi: cảm ơn, en: thank you } }
          - kind: listening
            sets:
              - [입문, 인문]
              - [식물, 신물]
              - [국민, 군민]
              - [십 년, 신년]
              - [먹는, 멎는]
              - [적는, 접는]
          - kind: typing
            title:
              vi: Gõ theo chữ, đừng gõ theo âm
              en: Type the spelling, not the sound
              ko: 맞춤법대로 입력하기
            texts: [국물, 작년, 박물관, 끝나요, 감사합니다.]

      - title:
          vi: Biến âm căng
          en: Tensing
          ko: 된소리되기
        body:
          vi: |
            Sau các âm cuối “c”, “t”, “p”, năm phụ âm thường ㄱ, ㄷ, ㅂ, ㅅ, ㅈ đọc thành âm căng ㄲ, ㄸ, ㅃ, ㅆ, ㅉ. Quy tắc này khá dễ với người Việt: hãy nói “học ca”, “bắt tay”, bạn sẽ thấy phụ âm sau bật ra gọn và không có hơi, đúng như âm căng.

            - Sau “c”: 학교 [학꾜] (trường học), 식당 [식땅] (quán ăn).
            - Sau “t”: 듣다 [듣따] (nghe), 꽃집 [꼳찝] (tiệm hoa).
            - Sau “p”: 잡지 [잡찌] (tạp chí), 접시 [접씨] (cái đĩa).

            # Những trường hợp khác

            Sau âm vang, phụ âm thường vẫn mềm: 친구 (bạn), 갈비 (sườn). Nhưng có mấy nhóm từ đọc căng:

            - Đuôi từ đứng sau gốc động từ, tính từ kết thúc bằng ㄴ hoặc ㅁ: 신다 [신따] (đi giày).
            - ㄷ, ㅅ, ㅈ đứng sau ㄹ trong nhiều từ gốc Hán: 일정 [일쩡] (lịch trình).
            - Một số từ ghép và từ phải nhớ riêng: 물고기 [물꼬기] (con cá), 여권 [여꿘] (hộ chiếu).

            Mặt chữ không phải lúc nào cũng cho biết điều này: 물고기 đọc căng, còn 불고기 (thịt bò ướp nướng) thì không. Khi học từ mới, bạn hãy xem cả cách đọc.
          en: |
            After the final sounds “k”, “t” and “p”, the plain consonants ㄱ, ㄷ, ㅂ, ㅅ and ㅈ are said as ㄲ, ㄸ, ㅃ, ㅆ and ㅉ. Hold the final for a moment, then release the next sound with no puff, like the “t” in “star”, or in Vietnamese “bắt tay”.

            - After “k”: 학교 [학꾜] (school), 식당 [식땅] (restaurant).
            - After “t”: 듣다 [듣따] (to listen), 꽃집 [꼳찝] (flower shop).
            - After “p”: 잡지 [잡찌] (magazine), 접시 [접씨] (plate).

            # Other cases

            After other sounds, a plain consonant usually stays soft: 친구 (friend), 갈비 (ribs). But it is tense in these:

            - An ending after a verb or adjective stem that ends in ㄴ or ㅁ: 신다 [신따] (to put on shoes).
            - ㄷ, ㅅ or ㅈ after ㄹ in many words of Chinese origin: 일정 [일쩡] (schedule).
            - Some compounds and other words, which you learn one by one: 물고기 [물꼬기] (fish), 여권 [여꿘] (passport).

            The spelling does not always tell you: 물고기 is tense, and 불고기 (marinated beef) is not. Check the pronunciation of each new word.
        activities:
          - kind: chart
            entries:
              - { text: 학교, sound: 학꾜, hint: { vi: trường học, en: school } }
              - { text: 식당, sound: 식땅, hint: { vi: quán ăn, en: restaurant } }
              - { text: 학생, sound: 학쌩, hint: { vi: học sinh, en: student } }
              - { text: 듣다, sound: 듣따, hint: { vi: nghe, en: to listen } }
              - { text: 잡지, sound: 잡찌, hint: { vi: tạp chí, en: magazine } }
              - { text: 국밥, sound: 국빱, hint: { vi: cơm chan canh, en: rice in soup } }
              - { text: 일정, sound: 일쩡, hint: { vi: lịch trình, en: schedule } }
              - { text: 여권, sound: 여꿘, hint: { vi: hộ chiếu, en: passport } }
          - kind: listening
            sets:
              - [먹다, 멀다]
              - [입다, 이다]
              - [악기, 아기]
              - [작다, 자다]
              - [약속, 야속]
              - [국기, 군기]
          - kind: typing
            title:
              vi: Gõ theo chữ, đừng gõ theo âm
              en: Type the spelling, not the sound
              ko: 맞춤법대로 입력하기
            texts: [학교, 숙제, 접시, 여권, 식당에 가요.]

  - title:
      vi: Đọc như người Hàn
      en: Reading as Koreans do
      ko: 발음 규칙 2
    steps:
      - title:
          vi: 'Chữ ㅎ: bật hơi hoặc biến mất'
          en: Aspiration and silent ㅎ
          ko: 거센소리되기와 ㅎ 탈락
        body:
          vi: |
            ㅎ chỉ là một luồng hơi, nên nó dễ hòa vào âm bên cạnh. Hãy nghĩ đến chữ Quốc ngữ: “t” thêm “h” thành “th”. Trong tiếng Hàn, ㄱ, ㄷ, ㅂ, ㅈ gặp ㅎ thì thành ㅋ, ㅌ, ㅍ, ㅊ.

            # ㅎ đứng sau

            - 축하 [추카] (chúc mừng).
            - 입학 [이팍] (nhập học).
            - 못하다 [모타다] (không làm được). ㅅ ở đây có âm cuối “t”, nên ta được ㅌ.

            # ㅎ đứng trước

            - 좋다 [조타] (tốt).
            - 어떻게 [어떠케] (như thế nào).
            - 많지 [만치], trong 많지 않아요 (không nhiều).

            # Khi ㅎ biến mất

            Patchim ㅎ không được đọc trước nguyên âm: 좋아요 là [조아요], không phải [조하요]. Với ㄶ và ㅀ, chữ còn lại sẽ nối sang: 많이 [마니] (nhiều), 싫어요 [시러요] (không thích). Trước ㄴ, patchim ㅎ đọc là “n”: 좋네요 [존네요].

            Trong lời nói nhanh, ㅎ đứng sau ㄴ, ㅁ, ㅇ, ㄹ cũng yếu hẳn đi, nên 전화 (điện thoại) nghe gần như [저놔]. Cách đọc chuẩn vẫn giữ ㅎ, nhưng bạn cần nhận ra cả hai.
          en: |
            ㅎ is only a breath, so it blends with its neighbours. When ㄱ, ㄷ, ㅂ or ㅈ meets it, the two become ㅋ, ㅌ, ㅍ or ㅊ. Say “uphill” quickly and you get a breathy “p”. Vietnamese spelling shows the same idea: “t” with “h” is the breathy “th”.

            # With ㅎ second

            - 축하 [추카] (congratulations).
            - 입학 [이팍] (starting school).
            - 못하다 [모타다] (to be unable). Final ㅅ is a “t”, so the result is ㅌ.

            # With ㅎ first

            - 좋다 [조타] (to be good).
            - 어떻게 [어떠케] (how).
            - 많지 [만치], as in 많지 않아요 (there are not many).

            # When ㅎ disappears

            A final ㅎ is silent before a vowel, like the “h” of “vehicle”: 좋아요 is [조아요], never [조하요]. With ㄶ and ㅀ, the other letter links: 많이 [마니] (a lot), 싫어요 [시러요] (I don’t like it). Before ㄴ, final ㅎ is “n”: 좋네요 [존네요].

            In quick speech ㅎ also fades after ㄴ, ㅁ, ㅇ and ㄹ, so 전화 (telephone) sounds nearly like [저놔]. The standard pronunciation keeps the ㅎ, but you need to recognise both.
        activities:
          - kind: chart
            entries:
              - { text: 축하, sound: 추카, hint: { vi: chúc mừng, en: congratulations } }
              - { text: 입학, sound: 이팍, hint: { vi: nhập học, en: starting school } }
              - { text: 못하다, sound: 모타다, hint: { vi: không làm được, en: to be unable } }
              - { text: 좋다, sound: 조타, hint: { vi: tốt, en: to be good } }
              - { text: 어떻게, sound: 어떠케, hint: { vi: như thế nào, en: how } }
              - { text: 좋아요, sound: 조아요, hint: { vi: tốt đấy, en: it’s good } }
              - { text: 많이, sound: 마니, hint: { vi: nhiều, en: a lot } }
              - { text: 괜찮아요, sound: 괜차나요, hint: { vi: không sao, en: it’s all right } }
          - kind: listening
            sets:
              - [놓다, 놀다]
              - [낳다, 낮다, 나다]
              - [않고, 안고]
              - [막혀요, 막아요]
              - [좋아요, 좁아요]
              - [넣어요, 널어요]
          - kind: typing
            texts: [좋아요, 많이, 백화점, 괜찮아요., 생일 축하해요.]

      - title:
          vi: Những biến đổi của ㄹ
          en: Changes with ㄹ
          ko: ㄹ의 발음 변화
        body:
          vi: |
            Bạn đã biết ㄹ là âm gõ lưỡi khi đứng giữa hai nguyên âm, và gần “l” khi làm patchim. Hai chữ ㄹ liền nhau tạo thành một âm “l” dài: 빨리 (nhanh). Hãy giữ lưỡi ở lợi trên rồi mới nhả ra như khi nói “li”.

            # ㄴ gặp ㄹ: cả hai thành “l”

            Chữ nào đứng trước cũng vậy.

            - 연락 [열락] (liên lạc), 편리 [펼리] (tiện lợi).
            - 설날 [설랄] (Tết), 실내 [실래] (trong nhà).

            Tiếng Việt nói “liên lạc” với “n” và “l” tách bạch. Trong 연락 thì không còn âm “n” nào cả. Nếu bạn hay lẫn “l” với “n”, hãy bịt mũi khi tập phần giữa của từ: âm “l” không bị nghẹt.

            # Sau ㅁ và ㅇ: ㄹ thành “n”

            - 음료수 [음뇨수] (đồ uống), 정류장 [정뉴장] (trạm xe buýt).

            # Sau “c” và “p”: cả hai cùng đổi

            ㄹ thành ㄴ, rồi ㄴ ấy biến patchim thành âm mũi như bạn đã học.

            - 대학로 [대항노] (một khu phố ở Seoul), 협력 [혐녁] (hợp tác).

            Một số từ gồm một từ trọn vẹn và một hậu tố thì giữ ㄴ, còn ㄹ thành ㄴ: 생산량 [생산냥] (sản lượng).
          en: |
            You know that ㄹ is a tap between vowels and a light “l” as a final. Two together make one long “l”, as in “wholly”: 빨리 (quickly).

            # ㄴ next to ㄹ: both become “l”

            It does not matter which comes first.

            - 연락 [열락] (contact), 편리 [펼리] (convenience).
            - 설날 [설랄] (Lunar New Year), 실내 [실래] (indoors).

            English “only” and Vietnamese “liên lạc” keep “n” and “l” apart. In 연락 no “n” is left. English spelling records the same change in “illegal”, from “in” and “legal”.

            # After ㅁ and ㅇ: ㄹ becomes “n”

            - 음료수 [음뇨수] (a drink), 정류장 [정뉴장] (bus stop).

            # After “k” and “p”: both change

            ㄹ becomes ㄴ, and that ㄴ makes the final nasal, as you have learnt.

            - 대학로 [대항노] (a district of Seoul), 협력 [혐녁] (cooperation).

            Some words made of a whole word and a suffix keep their ㄴ, and change the ㄹ instead: 생산량 [생산냥] (output).
        activities:
          - kind: chart
            entries:
              - { text: 연락, sound: 열락, hint: { vi: liên lạc, en: contact } }
              - { text: 편리, sound: 펼리, hint: { vi: tiện lợi, en: convenience } }
              - { text: 설날, sound: 설랄, hint: { vi: Tết, en: Lunar New Year } }
              - { text: 실내, sound: 실래, hint: { vi: trong nhà, en: indoors } }
              - { text: 음료수, sound: 음뇨수, hint: { vi: đồ uống, en: a drink } }
              - { text: 정류장, sound: 정뉴장, hint: { vi: trạm xe buýt, en: bus stop } }
              - { text: 동료, sound: 동뇨, hint: { vi: đồng nghiệp, en: colleague } }
              - { text: 협력, sound: 혐녁, hint: { vi: hợp tác, en: cooperation } }
          - kind: listening
            sets:
              - [머리, 멀리]
              - [실내, 시내]
              - [논리, 놀이]
              - [진리, 지리]
              - [정리, 저리]
              - [심리, 실리]
          - kind: typing
            texts: [빨리, 설날, 정류장, 음료수, 연락하세요.]

      - title:
          vi: Biến âm vòm và ôn tập
          en: Palatalisation and review
          ko: 구개음화와 복습
        body:
          vi: |
            Theo quy tắc nối âm, 같이 (cùng nhau) lẽ ra đọc là [가티]. Nhưng người Hàn nói [가치]. Âm “i” kéo lưỡi lên vòm miệng, giống như trong tiếng Việt âm cuối của “ích” nằm xa về phía trước hơn âm cuối của “ác”.

            # Patchim ㄷ, ㅌ gặp 이

            - ㄷ và 이 thành [지]: 굳이 [구지] (cứ nhất định).
            - ㅌ và 이 thành [치]: 같이 [가치], 끝이 [끄치].
            - ㄷ và 히 cũng thành [치]: 닫히다 [다치다] (bị đóng lại).

            Quy tắc chỉ áp dụng khi 이 hoặc 히 là tiểu từ hay hậu tố. Với nguyên âm khác, bạn nối âm như thường: 밑이 là [미치] nhưng 밑에 là [미테]. Những từ như 어디 (ở đâu) không đổi.

            # Gặp từ mới, hãy nhìn chỗ hai khối chạm nhau

            - Sau patchim là nguyên âm? Nối âm, nhưng để ý ㅎ câm và ㄷ, ㅌ trước 이.
            - Sau “c”, “t”, “p” là ㄴ hoặc ㅁ? Đổi patchim thành âm mũi.
            - Sau “c”, “t”, “p” là phụ âm thường? Đọc căng phụ âm đó.
            - ㅎ nằm cạnh ㄱ, ㄷ, ㅂ, ㅈ? Bật hơi.
            - ㄹ nằm cạnh ㄴ? Thường là một âm “l” dài.

            Giờ bạn đã đọc được chữ Hàn. Hãy tự đọc to các câu bên dưới trước khi bấm nghe, rồi bắt đầu khóa sơ cấp đầu tiên.
          en: |
            By the linking rule, 같이 (together) would be [가티]. Koreans say [가치]. The vowel ㅣ pulls the tongue up to the palate, just as “got you” becomes “gotcha” and “did you” becomes “didja”. Vietnamese “i” pulls a final forward too: compare “ích” with “ác”.

            # Final ㄷ or ㅌ before 이

            - ㄷ and 이 make [지]: 굳이 [구지] (insistently).
            - ㅌ and 이 make [치]: 같이 [가치], 끝이 [끄치].
            - ㄷ and 히 also make [치]: 닫히다 [다치다] (to be shut).

            This happens only when 이 or 히 is a particle or a suffix. Other vowels link as usual: 밑이 is [미치], but 밑에 is [미테]. Words such as 어디 (where) do not change.

            # In a new word, look where two blocks meet

            - A final before a vowel? Link it, but watch for silent ㅎ, and for ㄷ or ㅌ before 이.
            - “k”, “t” or “p” before ㄴ or ㅁ? Make the final nasal.
            - “k”, “t” or “p” before a plain consonant? Make that consonant tense.
            - ㅎ next to ㄱ, ㄷ, ㅂ or ㅈ? Add a puff of air.
            - ㄹ next to ㄴ? It is usually one long “l”.

            You can now read Korean. Say the sentences below before you tap them, then go on to the first beginners’ course.
        activities:
          - kind: chart
            entries:
              - { text: 같이, sound: 가치, hint: { vi: cùng nhau, en: together } }
              - { text: 굳이, sound: 구지, hint: { vi: cứ nhất định, en: insistently } }
              - { text: 붙이다, sound: 부치다, hint: { vi: dán, en: to stick on } }
              - { text: 닫히다, sound: 다치다, hint: { vi: bị đóng lại, en: to be shut } }
              - { text: 해돋이, sound: 해도지, hint: { vi: bình minh, en: sunrise } }
              - { text: 밑에, sound: 미테, hint: { vi: ở bên dưới, en: underneath } }
          - kind: chart
            title: { vi: Đọc cả câu, en: Read whole sentences, ko: 문장 읽기 }
            entries:
              - text: 반갑습니다.
                sound: 반갑씀니다
                hint: { vi: Rất vui được gặp bạn., en: Pleased to meet you. }
              - text: 같이 먹어요.
                sound: 가치 머거요
                hint: { vi: Mình cùng ăn nhé., en: Let’s eat together. }
              - text: 어떻게 읽어요?
                sound: 어떠케 일거요
                hint: { vi: Đọc thế nào ạ?, en: How do you read it? }
              - text: 연락할게요.
                sound: 열라칼께요
                hint: { vi: Tôi sẽ liên lạc., en: I’ll be in touch. }
          - kind: listening
            sets:
              - [같이, 가지, 까치]
              - [굳이, 구이]
              - [끝이, 끝에]
              - [밭이, 밖이, 발이]
              - [닫혀요, 닫아요]
              - [붙여요, 붙어요]
          - kind: typing
            texts: [같이 가요., 문이 닫혀요., 반갑습니다., 한글을 읽을 수 있어요.]
