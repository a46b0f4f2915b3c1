name:
  vi: Tả người và cảm xúc
  en: Describing people
  ko: 사람 묘사하기
description:
  vi: Tả một người qua việc họ làm, nêu phỏng đoán, lý do và bối cảnh.
  en: Describe people by what they do, make a guess, and give reasons and background.
  ko: 사람을 묘사하고 추측, 이유, 배경을 말합니다.
points:
  - title: V-는 + N
    pattern: -는
    meaning:
      vi: 'Biến động từ hoặc cả một cụm thành phần bổ nghĩa cho danh từ: “người (đang) hát”.'
      en: 'It turns a verb or a clause into a description of a noun: “the person who sings”.'
    usage:
      vi: |
        Thêm -는 vào gốc động từ, có patchim hay không cũng vậy: 가는, 웃는. ㄹ rơi mất: 살다 → 사는.

        Tiếng Việt đặt phần bổ nghĩa sau danh từ (“bài hát tôi thích”); tiếng Hàn đưa cả cụm lên trước (제가 좋아하는 노래). -는 dùng cho việc đang diễn ra hoặc thường xuyên; việc đã qua dùng -(으)ㄴ, việc sắp tới dùng -(으)ㄹ.
      en: |
        Add -는 to any verb stem: 가는, 웃는. ㄹ drops: 살다 → 사는.

        Korean has no “who”, “which” or “that” here. The whole clause goes before the noun, so “the song that I like” is 제가 좋아하는 노래. -는 is for what is happening or habitual; the past takes -(으)ㄴ and the future -(으)ㄹ.
    mistake:
      vi: 'Nhớ bỏ ㄹ: ✗ 서울에 살는 친구 → 서울에 사는 친구.'
      en: 'Remember to drop ㄹ: ✗ 서울에 살는 친구 → 서울에 사는 친구.'
    examples:
      - ko: 저기에서 사진을 [찍는] 사람이 제 형이에요.
        vi: Người đang chụp ảnh đằng kia là anh trai tôi.
        en: The person taking photos over there is my older brother.
        accepted:
          - 찍고 있는
      - ko: 제가 [좋아하는] 가수는 목소리가 멋있어요.
        vi: Ca sĩ mà tôi thích có giọng rất hay.
        en: The singer that I like has a wonderful voice.
      - ko: 옆집에 [사는] 아주머니는 아주 친절해요.
        vi: Bác gái sống ở nhà bên cạnh rất tốt bụng.
        en: The woman who lives next door is very kind.
        accepted:
          - 살고 있는
          - 사시는
      - ko: 란 씨는 [웃는] 모습이 엄마를 닮았어요.
        vi: Lan cười trông giống mẹ.
        en: Lan looks like her mum when she smiles.
  - title: -(으)ㄴ/는 것 같다
    meaning:
      vi: “Hình như, có vẻ”. Nêu phỏng đoán hoặc nói ý kiến một cách nhẹ nhàng.
      en: '“It seems” or “I think”: a guess, or a softened opinion.'
    usage:
      vi: |
        Ở hiện tại, tính từ thêm -(으)ㄴ 것 같다 (좋은, 바쁜, 외로운 것 같다); động từ và 있다, 없다 thêm -는 것 같다 (자는, 있는 것 같다). ㄹ rơi mất (우는 것 같다). Động từ đi với -(으)ㄴ là đoán việc đã xảy ra: 간 것 같아요.

        “Hình như” đứng đầu câu, còn mẫu này đứng cuối. Người Hàn dùng nó cả khi đã khá chắc, để lời nói bớt thẳng.
      en: |
        In the present, an adjective takes -(으)ㄴ 것 같다 (좋은, 바쁜, 외로운 것 같다), while a verb, 있다 or 없다 takes -는 것 같다 (자는, 있는 것 같다). ㄹ drops (우는 것 같다). A verb with -(으)ㄴ guesses at the past: 간 것 같아요.

        Like “I think”, it also takes the edge off an opinion of which you are quite sure.
    mistake:
      vi: 'Tính từ không đi với -는: ✗ 바쁘는 것 같아요 → 바쁜 것 같아요.'
      en: 'An adjective does not take -는: ✗ 바쁘는 것 같아요 → 바쁜 것 같아요.'
    examples:
      - ko: 민수 씨가 오늘 기분이 [좋은 것 같아요].
        vi: Hôm nay hình như Minsu đang vui.
        en: Minsu seems to be in a good mood today.
        accepted:
          - 좋은 것 같습니다
          - 좋은 거 같아요
          - 오늘 민수 씨가 기분이 좋은 것 같아요.
      - ko: 옆방에서 아기가 [우는 것 같아요].
        vi: Hình như em bé đang khóc ở phòng bên.
        en: I think a baby is crying in the next room.
        accepted:
          - 우는 것 같습니다
          - 우는 거 같아요
          - 울고 있는 것 같아요
          - 아기가 옆방에서 우는 것 같아요.
      - ko: 투안 씨가 요즘 좀 [외로운 것 같아요].
        vi: Dạo này có vẻ Tuấn hơi cô đơn.
        en: Tuấn seems a little lonely these days.
        accepted:
          - 외로운 것 같습니다
          - 외로운 거 같아요
          - 요즘 투안 씨가 좀 외로운 것 같아요.
      - ko: 아이가 큰 소리에 [놀란 것 같아요].
        vi: Hình như đứa bé đã giật mình vì tiếng động lớn.
        en: The child seems to have been startled by the loud noise.
        accepted:
          - 놀란 것 같습니다
          - 놀란 거 같아요
          - 큰 소리에 아이가 놀란 것 같아요.
  - title: -기 때문에
    meaning:
      vi: “Bởi vì, do”. Nêu rõ nguyên nhân, hay dùng khi viết hoặc nói trang trọng.
      en: “Because”. It states a cause firmly, often in writing or formal speech.
    usage:
      vi: |
        Thêm -기 때문에 thẳng vào gốc; gốc không biến đổi: 바쁘기 때문에, 멀기 때문에. Dùng được với quá khứ: 왔기 때문에. Vế sau không được là lời yêu cầu hay rủ rê.

        Với danh từ, hãy phân biệt 학생 때문에 (“tại một học sinh”) và 학생이기 때문에 (“vì là học sinh”).
      en: |
        Add -기 때문에 straight to the stem, which never changes: 바쁘기 때문에, 멀기 때문에. It can follow the past: 왔기 때문에. It cannot lead into a request or a suggestion.

        With a noun, 학생 때문에 is “because of a student”, and 학생이기 때문에 is “because I am a student”.
    mistake:
      vi: 'Trước lời rủ, dùng -(으)니까: ✗ 심심하기 때문에 영화를 봅시다 → 심심하니까 영화를 봅시다.'
      en: 'A suggestion needs -(으)니까: ✗ 심심하기 때문에 영화를 봅시다 → 심심하니까 영화를 봅시다.'
    examples:
      - ko: 지영 씨는 성격이 [활발하기 때문에] 친구가 많습니다.
        vi: Bởi tính tình hoạt bát nên Jiyeong có nhiều bạn.
        en: Jiyeong has many friends because she is outgoing.
      - ko: 좋은 이웃이 [있기 때문에] 외롭지 않습니다.
        vi: Bởi có hàng xóm tốt nên tôi không thấy cô đơn.
        en: I am not lonely, because I have good neighbours.
      - ko: 고향이 [멀기 때문에] 가족을 자주 못 만납니다.
        vi: Do quê ở xa nên tôi không được gặp gia đình thường xuyên.
        en: I cannot see my family often, because my home town is far away.
        accepted:
          - 고향이 멀기 때문에 자주 가족을 못 만납니다.
      - ko: 어제 편지를 [받았기 때문에] 정말 기뻤습니다.
        vi: Bởi hôm qua nhận được thư nên tôi đã rất vui.
        en: I was really happy because I got a letter yesterday.
  - title: -(으)ㄴ데/는데
    pattern: -(으)ㄴ/는데
    meaning:
      vi: “Nhưng, mà, còn”. Nêu sự tương phản hoặc bối cảnh cho điều sắp nói.
      en: “But” or “and”. It sets up a contrast, or the background to what comes next.
    usage:
      vi: |
        Tính từ thêm -(으)ㄴ데: 작은데, 큰데, 귀여운데. Động từ, 있다, 없다 và mọi dạng quá khứ thêm -는데: 가는데, 있는데, 좋았는데. ㄹ rơi mất: 사는데, 먼데. Danh từ thêm 인데.

        Khá giống “mà” trong “tôi có vé mà chưa có ai đi cùng”. Mẫu này mềm hơn -지만 và hay mở đường cho một câu hỏi, một lời rủ.
      en: |
        An adjective takes -(으)ㄴ데: 작은데, 큰데, 귀여운데. A verb, 있다, 없다 and every past form take -는데: 가는데, 있는데, 좋았는데. ㄹ drops: 사는데, 먼데. A noun takes 인데.

        It is softer than -지만. Often it only sets the scene for a question or an invitation, where English would start a new sentence.
    mistake:
      vi: 'Tính từ ở hiện tại không đi với -는데: ✗ 키가 크는데 농구를 못해요 → 키가 큰데 농구를 못해요.'
      en: 'An adjective in the present does not take -는데: ✗ 키가 크는데 농구를 못해요 → 키가 큰데 농구를 못해요.'
    examples:
      - ko: 언니는 키가 [큰데] 저는 작아요.
        vi: Chị tôi cao, còn tôi thì thấp.
        en: My older sister is tall, but I am short.
      - ko: 제 방은 [작은데] 아주 편해요.
        vi: Phòng tôi nhỏ mà rất thoải mái.
        en: My room is small, but very comfortable.
      - ko: 저는 혼자 [사는데] 외롭지 않아요.
        vi: Tôi sống một mình mà không thấy cô đơn.
        en: I live alone, but I am not lonely.
        accepted:
          - 살고 있는데
      - ko: 어제 민수 씨 형을 [만났는데] 정말 친절했어요.
        vi: Hôm qua tôi gặp anh trai Minsu, anh ấy thân thiện lắm.
        en: I met Minsu’s older brother yesterday, and he was really kind.
        accepted:
          - 민수 씨 형을 어제 만났는데 정말 친절했어요.
