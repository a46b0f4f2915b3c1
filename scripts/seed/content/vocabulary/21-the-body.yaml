name:
  vi: Cơ thể
  en: The body
  ko: 몸
description:
  vi: Gọi tên các bộ phận từ đầu đến chân để nói đúng chỗ mình bị đau.
  en: Name the body from head to foot, so you can say just where it hurts.
  ko: 머리부터 발까지 이름을 익혀 어디가 아픈지 정확하게 말해 보세요.
words:
  - word: 몸
    vi: cơ thể
    en: body
    partOfSpeech: noun
    pronunciation: 몸
    example:
      ko: 몸이 안 좋아서 오늘은 쉬어야 돼요.
      vi: Trong người không khỏe nên hôm nay tôi phải nghỉ.
      en: I do not feel well, so I have to rest today.
  - word: 머리
    vi: đầu
    en: head
    partOfSpeech: noun
    pronunciation: 머리
    example:
      ko: 어젯밤에 잠을 못 자서 머리가 아파요.
      vi: Đêm qua không ngủ được nên tôi đau đầu.
      en: I could not sleep last night, so my head hurts.
  - word: 얼굴
    vi: khuôn mặt
    en: face
    partOfSpeech: noun
    pronunciation: 얼굴
    example:
      ko: 얼굴이 빨갛네요. 어디 아파요?
      vi: Mặt bạn đỏ quá. Bạn bị ốm à?
      en: Your face is red. Are you unwell?
  - word: 코
    vi: mũi
    en: nose
    partOfSpeech: noun
    pronunciation: 코
    example:
      ko: 코가 막혀서 냄새를 못 맡아요.
      vi: Tôi bị nghẹt mũi nên không ngửi thấy mùi.
      en: My nose is blocked, so I cannot smell anything.
  - word: 입
    vi: miệng
    en: mouth
    partOfSpeech: noun
    pronunciation: 입
    example:
      ko: 입을 조금만 더 크게 벌려 보세요.
      vi: Bạn há miệng to thêm một chút nữa nào.
      en: Open your mouth just a little wider.
  - word: 귀
    vi: tai
    en: ear
    partOfSpeech: noun
    pronunciation: 귀
    example:
      ko: 수영장에서 귀에 물이 들어갔어요.
      vi: Tôi bị nước vào tai ở bể bơi.
      en: I got water in my ear at the swimming pool.
  - word: 목
    vi: cổ, họng
    en: neck, throat
    partOfSpeech: noun
    pronunciation: 목
    example:
      ko: 어제 노래를 많이 불러서 목이 아파요.
      vi: Hôm qua hát nhiều nên tôi bị đau họng.
      en: I sang a lot yesterday, so my throat hurts.
  - word: 어깨
    vi: vai
    en: shoulder
    partOfSpeech: noun
    pronunciation: 어깨
    example:
      ko: 할머니 어깨를 주물러 드렸어요.
      vi: Tôi đã bóp vai cho bà.
      en: I massaged my grandmother's shoulders.
  - word: 팔
    vi: cánh tay
    en: arm
    partOfSpeech: noun
    pronunciation: 팔
    example:
      ko: 팔을 천천히 위로 올려 보세요.
      vi: Bạn thử từ từ giơ cánh tay lên xem.
      en: Try raising your arm slowly.
  - word: 손
    vi: bàn tay
    en: hand
    partOfSpeech: noun
    pronunciation: 손
    example:
      ko: 더러운 손으로 눈을 만지지 마세요.
      vi: Đừng đưa tay bẩn lên sờ mắt.
      en: Do not touch your eyes with dirty hands.
  - word: 손가락
    vi: ngón tay
    en: finger
    partOfSpeech: noun
    pronunciation: 손까락
    example:
      ko: 사람을 손가락으로 가리키지 마세요.
      vi: Đừng chỉ ngón tay vào người khác.
      en: Do not point your finger at people.
  - word: 가슴
    vi: ngực
    en: chest
    partOfSpeech: noun
    pronunciation: 가슴
    example:
      ko: 갑자기 가슴이 답답해서 병원에 갔어요.
      vi: Tự nhiên thấy tức ngực nên tôi đã đến bệnh viện.
      en: My chest suddenly felt tight, so I went to hospital.
  - word: 배
    vi: bụng
    en: belly, stomach
    partOfSpeech: noun
    pronunciation: 배
    example:
      ko: 우유를 마신 후에 배가 아팠어요.
      vi: Sau khi uống sữa, tôi bị đau bụng.
      en: My stomach hurt after I drank some milk.
  - word: 등
    vi: lưng
    en: back
    partOfSpeech: noun
    pronunciation: 등
    example:
      ko: 아기가 엄마 등에서 자고 있어요.
      vi: Em bé đang ngủ trên lưng mẹ.
      en: The baby is asleep on its mother's back.
  - word: 허리
    vi: eo, thắt lưng
    en: waist, lower back
    partOfSpeech: noun
    pronunciation: 허리
    example:
      ko: 이 바지는 허리가 좀 커요.
      vi: Cái quần này hơi rộng eo.
      en: These trousers are a little big at the waist.
  - word: 다리
    vi: chân (từ đùi trở xuống)
    en: leg
    partOfSpeech: noun
    pronunciation: 다리
    example:
      ko: 다리가 아프니까 잠깐 앉읍시다.
      vi: Mỏi chân rồi, chúng ta ngồi một lát đi.
      en: My legs ache, so let's sit down for a moment.
  - word: 무릎
    vi: đầu gối
    en: knee
    partOfSpeech: noun
    pronunciation: 무릅
    example:
      ko: 어머니는 무릎이 안 좋아서 엘리베이터를 타셔야 돼요.
      vi: Mẹ tôi bị đau đầu gối nên phải đi thang máy.
      en: My mother has bad knees, so she has to take the lift.
  - word: 발
    vi: bàn chân
    en: foot
    partOfSpeech: noun
    pronunciation: 발
    example:
      ko: 버스에서 옆 사람 발을 밟았어요.
      vi: Trên xe buýt tôi đã giẫm phải chân người bên cạnh.
      en: On the bus I stepped on the foot of the person next to me.
  - word: 피
    vi: máu
    en: blood
    partOfSpeech: noun
    pronunciation: 피
    example:
      ko: 손가락에서 피가 나요. 밴드 있어요?
      vi: Ngón tay tôi chảy máu. Bạn có băng cá nhân không?
      en: My finger is bleeding. Have you got a plaster?
  - word: 피부
    vi: da
    en: skin
    partOfSpeech: noun
    pronunciation: 피부
    hanja: 皮膚
    hanViet: bì phu
    example:
      ko: 한국 겨울은 건조해서 피부가 가려워요.
      vi: Mùa đông ở Hàn Quốc hanh khô nên da tôi bị ngứa.
      en: Korean winters are dry, so my skin itches.
  - word: 머리카락
    vi: tóc, sợi tóc
    en: hair
    partOfSpeech: noun
    pronunciation: 머리카락
    example:
      ko: 요즘 머리카락이 많이 빠져서 걱정이에요.
      vi: Dạo này tóc rụng nhiều nên tôi thấy lo.
      en: I am worried because I am losing a lot of hair these days.
  - word: 키
    vi: chiều cao
    en: height
    partOfSpeech: noun
    pronunciation: 키
    example:
      ko: 이제 동생이 저보다 키가 더 커요.
      vi: Giờ em tôi đã cao hơn tôi rồi.
      en: My younger brother is taller than me now.
  - word: 몸무게
    vi: cân nặng
    en: body weight
    partOfSpeech: noun
    pronunciation: 몸무게
    example:
      ko: 한국에 온 후에 몸무게가 삼 킬로 늘었어요.
      vi: Sau khi sang Hàn Quốc, tôi tăng ba cân.
      en: My weight has gone up by three kilos since I came to Korea.
  - word: 뼈
    vi: xương
    en: bone
    partOfSpeech: noun
    pronunciation: 뼈
    example:
      ko: 뼈에는 이상이 없으니까 걱정하지 마세요.
      vi: Xương không sao cả nên bạn đừng lo.
      en: There is nothing wrong with the bone, so do not worry.
