name:
  vi: Phó từ và từ nối
  en: Adverbs and linking words
  ko: 부사와 이어 주는 말
description:
  vi: Những từ nhỏ giúp bạn nối các câu rời thành một câu chuyện và nói đúng mức độ mình muốn.
  en: Small words that turn separate sentences into a story and say just how much you mean.
  ko: 문장을 자연스럽게 잇고 뜻을 더 정확하게 해 주는 말을 배워 봅시다.
words:
  - word: 그리고
    vi: và, rồi thì
    en: and, and then
    partOfSpeech: adverb
    pronunciation: 그리고
    example:
      ko: 김밥 두 줄 주세요. 그리고 라면도 하나 주세요.
      vi: Cho tôi hai suất cơm cuộn. Và một bát mì nữa nhé.
      en: Two rolls of gimbap, please. And a bowl of ramyeon too.
  - word: 그래서
    vi: vì vậy, cho nên
    en: so, that is why
    partOfSpeech: adverb
    pronunciation: 그래서
    example:
      ko: 버스를 잘못 탔어요. 그래서 삼십 분 늦었어요.
      vi: Tôi lên nhầm xe buýt. Vì vậy tôi muộn ba mươi phút.
      en: I got on the wrong bus. That’s why I was half an hour late.
  - word: 그런데
    vi: à mà, thế mà
    en: by the way, and yet
    partOfSpeech: adverb
    pronunciation: 그런데
    example:
      ko: 이 빵 맛있네요. 그런데 어디에서 샀어요?
      vi: Bánh này ngon nhỉ. À mà bạn mua ở đâu thế?
      en: This bread is good. By the way, where did you buy it?
  - word: 하지만
    vi: nhưng, tuy nhiên
    en: but, however
    partOfSpeech: adverb
    pronunciation: 하지만
    example:
      ko: 제 방은 좁아요. 하지만 월세가 싸요.
      vi: Phòng tôi chật. Nhưng tiền thuê rẻ.
      en: My room is cramped. But the rent is low.
  - word: 그러면
    vi: vậy thì, nếu thế
    en: in that case
    partOfSpeech: adverb
    pronunciation: 그러면
    example:
      ko: 토요일에도 일해요? 그러면 일요일에 만나요.
      vi: Thứ Bảy bạn cũng đi làm à? Vậy thì Chủ nhật gặp nhé.
      en: You work on Saturday too? In that case, let’s meet on Sunday.
  - word: 왜냐하면
    vi: bởi vì
    en: because, the reason is
    partOfSpeech: adverb
    pronunciation: 왜냐하면
    example:
      ko: 저는 겨울을 좋아해요. 왜냐하면 눈을 볼 수 있기 때문이에요.
      vi: Tôi thích mùa đông. Bởi vì tôi được ngắm tuyết.
      en: I like winter. The reason is that I get to see snow.
  - word: 아주
    vi: rất
    en: very
    partOfSpeech: adverb
    pronunciation: 아주
    example:
      ko: 제 고향은 바다 옆에 있는 아주 작은 마을이에요.
      vi: Quê tôi là một ngôi làng rất nhỏ ven biển.
      en: I come from a very small village by the sea.
  - word: 너무
    vi: quá
    en: too, excessively
    partOfSpeech: adverb
    pronunciation: 너무
    example:
      ko: 찌개가 너무 짜서 물을 넣었어요.
      vi: Canh mặn quá nên tôi cho thêm nước.
      en: The stew was too salty, so I added water.
  - word: 조금
    vi: một chút
    en: a little
    partOfSpeech: adverb
    pronunciation: 조금
    example:
      ko: 약을 먹으니까 조금 괜찮아졌어요.
      vi: Uống thuốc vào tôi thấy đỡ hơn một chút.
      en: I feel a little better now that I’ve taken the medicine.
  - word: 더
    vi: hơn, thêm
    en: more
    partOfSpeech: adverb
    pronunciation: 더
    example:
      ko: 여기 김치 좀 더 주세요.
      vi: Cho chúng tôi xin thêm ít kim chi ạ.
      en: Could we have some more kimchi here, please?
  - word: 제일
    vi: nhất
    en: the most
    partOfSpeech: adverb
    pronunciation: 제일
    hanja: 第一
    hanViet: đệ nhất
    example:
      ko: 저는 받침 발음이 제일 어려워요.
      vi: Với tôi, phát âm patchim là khó nhất.
      en: I find final consonants the most difficult to pronounce.
  - word: 정말
    vi: thật sự
    en: really
    partOfSpeech: adverb
    pronunciation: 정말
    hanja: 正말
    hanViet: chính
    example:
      ko: 이 케이크를 정말 혼자 만들었어요?
      vi: Bạn thật sự làm chiếc bánh này một mình à?
      en: Did you really make this cake on your own?
  - word: 잘
    vi: tốt, giỏi, rõ
    en: well
    partOfSpeech: adverb
    pronunciation: 잘
    example:
      ko: 여보세요? 소리가 잘 안 들려요.
      vi: A lô? Tôi nghe không rõ.
      en: Hello? I can’t hear you very well.
  - word: 빨리
    vi: nhanh, mau
    en: quickly
    partOfSpeech: adverb
    pronunciation: 빨리
    example:
      ko: 기차가 곧 출발하니까 빨리 오세요.
      vi: Tàu sắp chạy rồi, bạn đến mau lên.
      en: The train is about to leave, so come quickly.
  - word: 천천히
    vi: chậm, từ từ
    en: slowly
    partOfSpeech: adverb
    pronunciation: 천천히
    example:
      ko: 천천히 말씀해 주시면 이해할 수 있어요.
      vi: Nếu bác nói chậm thì cháu hiểu được ạ.
      en: I can understand if you speak slowly.
  - word: 먼저
    vi: trước, trước tiên
    en: first, ahead of others
    partOfSpeech: adverb
    pronunciation: 먼저
    example:
      ko: 저는 좀 늦을 것 같으니까 먼저 드세요.
      vi: Chắc tôi đến hơi muộn, mọi người cứ ăn trước đi ạ.
      en: I think I’ll be a bit late, so go ahead and eat first.
  - word: 나중
    vi: lúc sau, sau này
    en: later, a later time
    partOfSpeech: noun
    pronunciation: 나중
    example:
      ko: 지금 운전 중이니까 나중에 전화할게요.
      vi: Tôi đang lái xe, để tôi gọi lại sau nhé.
      en: I’m driving, so I’ll ring you later.
  - word: 아직
    vi: vẫn, vẫn chưa
    en: still, not yet
    partOfSpeech: adverb
    pronunciation: 아직
    example:
      ko: 지난주에 보낸 소포가 아직 도착하지 않았어요.
      vi: Bưu kiện tôi gửi tuần trước vẫn chưa đến nơi.
      en: The parcel I sent last week hasn’t arrived yet.
  - word: 벌써
    vi: đã… rồi (sớm hơn mình nghĩ)
    en: already
    partOfSpeech: adverb
    pronunciation: 벌써
    example:
      ko: 벌써 열한 시네요. 이제 집에 가야겠어요.
      vi: Đã mười một giờ rồi cơ à. Tôi phải về thôi.
      en: It’s already eleven. I’d better go home now.
  - word: 다시
    vi: lại, lần nữa
    en: again
    partOfSpeech: adverb
    pronunciation: 다시
    example:
      ko: 컴퓨터를 끄고 다시 켜 보세요.
      vi: Bạn thử tắt máy tính rồi bật lại xem.
      en: Try turning the computer off and on again.
  - word: 꼭
    vi: nhất định
    en: without fail
    partOfSpeech: adverb
    pronunciation: 꼭
    example:
      ko: 하노이에 가면 분짜를 꼭 먹어 보세요.
      vi: Đến Hà Nội thì bạn nhất định phải ăn thử bún chả nhé.
      en: If you go to Hanoi, be sure to try bún chả.
  - word: 아마
    vi: có lẽ
    en: probably
    partOfSpeech: adverb
    pronunciation: 아마
    example:
      ko: 남 씨는 아마 지금 도서관에 있을 거예요.
      vi: Có lẽ giờ này Nam đang ở thư viện.
      en: Nam is probably in the library just now.
  - word: 별로
    vi: không… lắm
    en: not particularly
    partOfSpeech: adverb
    pronunciation: 별로
    hanja: 別로
    hanViet: biệt
    example:
      ko: 이 떡볶이는 빨간데 별로 안 매워요.
      vi: Món tteokbokki này đỏ mà không cay lắm.
      en: This tteokbokki is red, but it isn’t particularly spicy.
  - word: 전혀
    vi: hoàn toàn không
    en: not at all
    partOfSpeech: adverb
    pronunciation: 전혀
    hanja: 全혀
    hanViet: toàn
    example:
      ko: 작년에는 한글을 전혀 못 읽었어요.
      vi: Năm ngoái tôi hoàn toàn không đọc được chữ Hàn.
      en: Last year I couldn’t read Hangul at all.
