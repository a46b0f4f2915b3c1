name:
  vi: Cảm xúc và tính cách
  en: Feelings and character
  ko: 감정과 성격
description:
  vi: Nói ra lúc vui, lúc nhớ nhà, và kể xem những người quanh bạn là người thế nào.
  en: Say when you are glad or homesick, and tell others what the people around you are like.
  ko: 내 마음을 표현하고 주변 사람들의 성격을 이야기해 봅시다.
words:
  - word: 기분
    vi: tâm trạng
    en: mood
    partOfSpeech: noun
    pronunciation: 기분
    hanja: 氣分
    hanViet: khí phân
    example:
      ko: 지영 씨가 오늘 기분이 좋은 것 같아요.
      vi: Hình như hôm nay tâm trạng Jiyeong rất tốt.
      en: Jiyeong seems to be in a good mood today.
  - word: 마음
    vi: tấm lòng
    en: heart, mind
    partOfSpeech: noun
    pronunciation: 마음
    example:
      ko: 우리 언니는 말은 적지만 마음이 따뜻해요.
      vi: Chị tôi ít nói nhưng có tấm lòng ấm áp.
      en: My sister doesn’t say much, but she has a warm heart.
  - word: 기쁘다
    vi: mừng, vui mừng
    en: to be glad
    partOfSpeech: adjective
    pronunciation: 기쁘다
    example:
      ko: 친구가 퇴원해서 정말 기뻐요.
      vi: Bạn tôi được ra viện nên tôi mừng lắm.
      en: I’m so glad my friend is out of hospital.
  - word: 슬프다
    vi: buồn
    en: to be sad
    partOfSpeech: adjective
    pronunciation: 슬프다
    example:
      ko: 이 노래는 가사가 너무 슬퍼요.
      vi: Lời bài hát này buồn quá.
      en: The words of this song are so sad.
  - word: 즐겁다
    vi: vui vẻ, thú vị
    en: to be enjoyable
    partOfSpeech: adjective
    pronunciation: 즐겁따
    example:
      ko: 오늘 정말 즐거웠어요. 다음에 또 만나요.
      vi: Hôm nay vui thật. Lần sau lại gặp nhau nhé.
      en: Today was really enjoyable. Let’s meet again.
  - word: 행복하다
    vi: hạnh phúc
    en: to be happy
    partOfSpeech: adjective
    pronunciation: 행보카다
    hanja: 幸福하다
    hanViet: hạnh phúc
    example:
      ko: 온 가족이 같이 밥을 먹을 때 제일 행복해요.
      vi: Tôi hạnh phúc nhất là khi cả nhà cùng ăn cơm.
      en: I’m happiest when the whole family eats together.
  - word: 외롭다
    vi: cô đơn
    en: to be lonely
    partOfSpeech: adjective
    pronunciation: 외롭따
    example:
      ko: 처음에는 아는 사람이 없어서 외로웠어요.
      vi: Lúc đầu không quen ai nên tôi thấy cô đơn.
      en: At first I was lonely because I didn’t know anyone.
  - word: 무섭다
    vi: sợ, đáng sợ
    en: to be scared, to be scary
    partOfSpeech: adjective
    pronunciation: 무섭따
    example:
      ko: 저는 주사가 무서워서 병원에 잘 안 가요.
      vi: Tôi sợ tiêm nên ít khi đi bệnh viện.
      en: I’m scared of injections, so I rarely go to the doctor.
  - word: 심심하다
    vi: chán (vì không có gì làm)
    en: to be bored
    partOfSpeech: adjective
    pronunciation: 심심하다
    example:
      ko: 심심한데 영화나 볼까요?
      vi: Chán quá, hay mình xem phim đi?
      en: I’m bored. Shall we watch a film or something?
  - word: 부끄럽다
    vi: ngượng, xấu hổ
    en: to be embarrassed, to feel shy
    partOfSpeech: adjective
    pronunciation: 부끄럽따
    example:
      ko: 선생님 이름을 잘못 불러서 부끄러웠어요.
      vi: Tôi gọi nhầm tên cô giáo nên ngượng quá.
      en: I was embarrassed because I got the teacher’s name wrong.
  - word: 그립다
    vi: nhớ, nhớ nhung
    en: to miss, to long for
    partOfSpeech: adjective
    pronunciation: 그립따
    example:
      ko: 날씨가 추우면 고향의 쌀국수가 그리워요.
      vi: Trời lạnh là tôi lại nhớ phở quê nhà.
      en: When it’s cold, I miss the phở back home.
  - word: 화나다
    vi: tức giận
    en: to get angry
    partOfSpeech: verb
    pronunciation: 화나다
    hanja: 火나다
    hanViet: hỏa
    example:
      ko: 제가 늦어서 화났어요? 정말 미안해요.
      vi: Bạn giận vì tôi đến muộn à? Tôi thật sự xin lỗi.
      en: Are you angry because I’m late? I’m really sorry.
  - word: 걱정하다
    vi: lo lắng
    en: to worry
    partOfSpeech: verb
    pronunciation: 걱쩡하다
    example:
      ko: 엄마, 저는 잘 지내니까 걱정하지 마세요.
      vi: Mẹ ơi, con vẫn ổn nên mẹ đừng lo nhé.
      en: Mum, I’m doing fine, so don’t worry.
  - word: 놀라다
    vi: ngạc nhiên, giật mình
    en: to be surprised
    partOfSpeech: verb
    pronunciation: 놀라다
    example:
      ko: 민수 씨가 베트남어로 인사해서 깜짝 놀랐어요.
      vi: Minsu chào bằng tiếng Việt làm tôi rất ngạc nhiên.
      en: I was so surprised when Minsu said hello in Vietnamese.
  - word: 웃다
    vi: cười
    en: to laugh, to smile
    partOfSpeech: verb
    pronunciation: 욷따
    example:
      ko: 호아 씨는 웃는 얼굴이 참 예뻐요.
      vi: Hoa cười trông xinh lắm.
      en: Hoa looks lovely when she smiles.
  - word: 울다
    vi: khóc
    en: to cry
    partOfSpeech: verb
    pronunciation: 울다
    example:
      ko: 아기가 계속 우는데 배가 고픈 것 같아요.
      vi: Em bé cứ khóc mãi, chắc là đói rồi.
      en: The baby keeps crying. I think she’s hungry.
  - word: 사랑하다
    vi: yêu
    en: to love
    partOfSpeech: verb
    pronunciation: 사랑하다
    example:
      ko: 사랑하는 가족이 있기 때문에 힘을 낼 수 있어요.
      vi: Vì có gia đình mà mình yêu thương nên tôi mới có sức cố gắng.
      en: I can keep going because I have a family I love.
  - word: 성격
    vi: tính cách
    en: personality
    partOfSpeech: noun
    pronunciation: 성껵
    hanja: 性格
    hanViet: tính cách
    example:
      ko: 형하고 저는 얼굴은 비슷한데 성격은 달라요.
      vi: Tôi và anh trai mặt thì giống nhau nhưng tính cách lại khác.
      en: My brother and I look alike, but our personalities are different.
  - word: 친절하다
    vi: tử tế, niềm nở
    en: to be kind, to be helpful
    partOfSpeech: adjective
    pronunciation: 친절하다
    hanja: 親切하다
    hanViet: thân thiết
    falseFriend:
      vi: “Thân thiết” là gần gũi, gắn bó, tiếng Hàn nói 친하다. 친절하다 là tử tế, niềm nở, kể cả với người lạ.
      en: Thân thiết means close, as friends are, which is 친하다. 친절하다 means kind and helpful, even to strangers.
    example:
      ko: 그 약국은 직원이 친절해서 자주 가요.
      vi: Nhân viên hiệu thuốc đó niềm nở nên tôi hay đến.
      en: I often go to that chemist’s because the staff are helpful.
  - word: 착하다
    vi: hiền, tốt bụng, ngoan
    en: to be good-natured
    partOfSpeech: adjective
    pronunciation: 차카다
    example:
      ko: 동생한테 과자를 줬어요? 참 착하네요.
      vi: Cháu nhường bánh cho em à? Ngoan quá.
      en: You gave your little sister your biscuits? How good of you.
  - word: 부지런하다
    vi: chăm chỉ, siêng năng
    en: to be hard-working
    partOfSpeech: adjective
    pronunciation: 부지런하다
    example:
      ko: 매일 다섯 시에 일어나요? 정말 부지런하네요.
      vi: Ngày nào bạn cũng dậy lúc năm giờ á? Chăm chỉ thật đấy.
      en: You get up at five every day? You really are hard-working.
  - word: 게으르다
    vi: lười biếng
    en: to be lazy
    partOfSpeech: adjective
    pronunciation: 게으르다
    example:
      ko: 저는 좀 게을러서 빨래를 자주 안 해요.
      vi: Tôi hơi lười nên ít khi giặt quần áo.
      en: I’m a bit lazy, so I don’t do the washing often.
  - word: 귀엽다
    vi: dễ thương
    en: to be cute
    partOfSpeech: adjective
    pronunciation: 귀엽따
    example:
      ko: 강아지가 너무 귀여워요. 이름이 뭐예요?
      vi: Chú cún dễ thương quá. Nó tên là gì vậy?
      en: Your puppy is so cute. What’s its name?
  - word: 멋있다
    vi: phong độ, ngầu
    en: to be stylish, to look great
    partOfSpeech: adjective
    pronunciation: 머싣따
    example:
      ko: 민 씨, 양복을 입으니까 정말 멋있어요.
      vi: Minh mặc com-lê vào trông phong độ thật.
      en: You look great in a suit, Minh.
