name:
  vi: Thay đổi và quyết định
  en: Change and decisions
  ko: 변화와 결정
description:
  vi: Kể cuộc sống của bạn đã khác đi ra sao, bạn đã quyết định gì và làm những gì cùng lúc.
  en: Say how your life has changed, what you have decided, and what you do at the same time.
  ko: 달라진 생활과 결정한 일, 동시에 하는 일을 말합니다.
points:
  - title: -게 되다
    meaning:
      vi: “Được, phải, đâm ra”. Một việc xảy đến do hoàn cảnh, hoặc nay đã khác trước.
      en: “Come to” or “end up”. Circumstances bring something about.
    usage:
      vi: |
        Thêm -게 되다 thẳng vào gốc động từ; gốc không biến đổi: 가게 되다, 알게 되다. Khi việc đã được định, dùng quá khứ 됐어요 (되었어요), dù việc ấy chưa diễn ra.

        Tiếng Việt chọn “được” hay “phải” tùy chuyện vui buồn; -게 되다 dùng cho cả hai. Người Hàn hay báo tin mừng bằng mẫu này vì nghe khiêm tốn: 한국에 가게 됐어요.
      en: |
        Add -게 되다 straight to a verb stem, which never changes: 가게 되다, 알게 되다. Once a thing is settled, use the past 됐어요 (되었어요), even if it has yet to happen.

        The pattern plays down your own part, so it is a modest way to give good news and a gentle way to give bad: 한국에 가게 됐어요.
    mistake:
      vi: '되었어요 rút gọn thành 됐어요: ✗ 알게 됬어요 → 알게 됐어요.'
      en: '되었어요 shortens to 됐어요: ✗ 알게 됬어요 → 알게 됐어요.'
    examples:
      - ko: 다음 달부터 부산에서 [일하게 됐어요].
        vi: Tôi đã được sắp xếp làm việc ở Busan từ tháng sau.
        en: It has been settled that I will work in Busan from next month.
        accepted:
          - 일하게 되었어요
          - 일하게 됐습니다
          - 일하게 되었습니다
          - 부산에서 다음 달부터 일하게 됐어요.
      - ko: 한국에 와서 김치를 [좋아하게 됐어요].
        vi: Sang Hàn Quốc rồi tôi đâm ra thích kim chi.
        en: I came to like kimchi after moving to Korea.
        accepted:
          - 좋아하게 되었어요
          - 좋아하게 됐습니다
          - 좋아하게 되었습니다
      - ko: 친구 소개로 수진 씨를 [알게 됐어요].
        vi: Tôi được biết Sujin qua một người bạn giới thiệu.
        en: I got to know Sujin through a friend.
        accepted:
          - 알게 되었어요
          - 알게 됐습니다
          - 알게 되었습니다
          - 수진 씨를 친구 소개로 알게 됐어요.
      - ko: 밤에 커피를 마시면 늦게 [자게 돼요].
        vi: Hễ uống cà phê buổi tối là tôi thành ra ngủ muộn.
        en: If I drink coffee at night, I end up going to bed late.
        accepted:
          - 자게 됩니다
          - 커피를 밤에 마시면 늦게 자게 돼요.
  - title: -아/어지다
    meaning:
      vi: “Trở nên, …lên, …đi”. Một tính chất dần thay đổi.
      en: “Get” or “become”. A quality changes.
    usage:
      vi: |
        Lấy dạng -아요/어요 của tính từ, bỏ 요 rồi viết liền 지다: 좋아지다, 길어지다, 추워지다, 익숙해지다. Từ mới này là động từ. Thay đổi đã xảy ra thì dùng -아졌어요/어졌어요.

        Tiếng Việt có “tốt lên”, “xấu đi”, “dài ra”; tiếng Hàn dùng chung một mẫu. Với động từ, hãy nói về sự thay đổi bằng -게 되다.
      en: |
        Take the -아요/어요 form of an adjective, drop 요 and add 지다 with no space: 좋아지다, 길어지다, 추워지다, 익숙해지다. The result is a verb. A change that has already happened takes -아졌어요/어졌어요.

        It needs no word for “more”: 추워졌어요 is both “it has got cold” and “it has got colder”. For a change in what someone does, use -게 되다.
    mistake:
      vi: 'Tính từ bất quy tắc vẫn phải biến đổi: ✗ 날씨가 덥어졌어요 → 날씨가 더워졌어요.'
      en: 'An irregular adjective still changes: ✗ 날씨가 덥어졌어요 → 날씨가 더워졌어요.'
    examples:
      - ko: 이제 한국 생활에 [익숙해졌어요].
        vi: Giờ tôi đã trở nên quen với cuộc sống ở Hàn Quốc.
        en: I have got used to life in Korea now.
        accepted:
          - 익숙해졌습니다
          - 한국 생활에 이제 익숙해졌어요.
      - ko: 날씨가 갑자기 [추워졌어요].
        vi: Trời bỗng trở lạnh rồi.
        en: The weather has suddenly turned cold.
        accepted:
          - 추워졌습니다
          - 갑자기 날씨가 추워졌어요.
      - ko: 음악을 들으면 기분이 [좋아져요].
        vi: Hễ nghe nhạc là tâm trạng tôi tốt lên.
        en: My mood gets better when I listen to music.
        accepted:
          - 좋아집니다
          - 나아져요
      - ko: 취직한 후에 더 [바빠졌어요].
        vi: Sau khi có việc làm, tôi đã trở nên bận hơn.
        en: I became busier after I got a job.
        accepted:
          - 바빠졌습니다
  - title: -기로 하다
    meaning:
      vi: “Quyết định, hẹn” sẽ làm gì.
      en: To decide or agree to do something.
    usage:
      vi: |
        Thêm -기로 하다 thẳng vào gốc động từ: 가기로, 끊기로, 살기로 하다. Thường dùng ở quá khứ 했어요, vì việc chưa làm nhưng quyết định thì có rồi. Quyết định không làm là -지 않기로 했어요.

        -(으)려고 해요 mới chỉ là “định”; -기로 했어요 là đã chốt, với chính mình hoặc với người khác. Ở hiện tại, -기로 해요 là lời đề nghị: “mình thống nhất thế nhé”.
      en: |
        Add -기로 하다 straight to a verb stem: 가기로, 끊기로, 살기로 하다. It is usually in the past, 했어요, because the deciding is done. To decide against something is -지 않기로 했어요.

        -(으)려고 해요 is only an intention; -기로 했어요 is settled, with yourself or with someone else. In the present, -기로 해요 is a proposal: “let’s agree to”.
    mistake:
      vi: 'Thì nằm ở 하다, không nằm trước 기로: ✗ 유학을 갔기로 해요 → 유학을 가기로 했어요.'
      en: 'The tense goes on 하다, not before 기로: ✗ 유학을 갔기로 해요 → 유학을 가기로 했어요.'
    examples:
      - ko: 내년에 한국으로 유학을 [가기로 했어요].
        vi: Tôi đã quyết định sang năm đi du học Hàn Quốc.
        en: I have decided to go and study in Korea next year.
        accepted:
          - 가기로 했습니다
          - 가기로 결정했어요
          - 한국으로 내년에 유학을 가기로 했어요.
      - ko: 토요일에 지영 씨하고 [만나기로 했어요].
        vi: Tôi đã hẹn gặp Jiyeong vào thứ Bảy.
        en: I have arranged to meet Jiyeong on Saturday.
        accepted:
          - 만나기로 했습니다
          - 만나기로 약속했어요
          - 보기로 했어요
          - 지영 씨하고 토요일에 만나기로 했어요.
      - ko: 남 씨는 담배를 [끊기로 했어요].
        vi: Nam đã quyết định bỏ thuốc lá.
        en: Nam has decided to give up smoking.
        accepted:
          - 끊기로 했습니다
          - 끊기로 결정했어요
      - ko: 오늘부터 밤에는 라면을 먹지 [않기로 했어요].
        vi: Tôi đã quyết định từ hôm nay không ăn mì vào ban đêm nữa.
        en: I have decided not to eat instant noodles at night, starting today.
        accepted:
          - 않기로 했습니다
          - 않기로 결정했어요
          - 말기로 했어요
          - 오늘부터 라면을 밤에는 먹지 않기로 했어요.
  - title: -(으)면서
    meaning:
      vi: “Vừa… vừa…”. Một người làm hai việc cùng lúc.
      en: “While”. One person does two things at once.
    usage:
      vi: |
        Gốc không có patchim hoặc có patchim ㄹ thêm -면서 (보면서, 살면서); các gốc khác thêm -으면서 (먹으면서). 듣다 thành 들으면서, 걷다 thành 걸으면서.

        Tiếng Việt cần hai chữ “vừa”; tiếng Hàn chỉ gắn đuôi vào động từ thứ nhất và để thì ở cuối câu. Hai vế phải cùng một chủ ngữ.
      en: |
        Add -면서 after a vowel or ㄹ (보면서, 살면서) and -으면서 after any other consonant (먹으면서). 듣다 becomes 들으면서, and 걷다 becomes 걸으면서.

        The tense goes on the last verb only. Unlike with “while”, the same person must do both things.
    mistake:
      vi: 'Hai người làm hai việc thì dùng -(으)ㄹ 때: ✗ 제가 요리하면서 동생은 청소해요 → 제가 요리할 때 동생은 청소해요.'
      en: 'For two different people, use -(으)ㄹ 때: ✗ 제가 요리하면서 동생은 청소해요 → 제가 요리할 때 동생은 청소해요.'
    examples:
      - ko: 민 씨는 [일하면서] 대학교에 다녀요.
        vi: Minh vừa đi làm vừa học đại học.
        en: Minh goes to university while working.
        accepted:
          - 일을 하면서
      - ko: 저는 노래를 [들으면서] 청소해요.
        vi: Tôi vừa nghe nhạc vừa dọn dẹp.
        en: I listen to songs while I clean.
        accepted:
          - 노래를 들으면서 저는 청소해요.
      - ko: 우리 점심을 [먹으면서] 이야기할까요?
        vi: Chúng ta vừa ăn trưa vừa nói chuyện nhé?
        en: Shall we talk while we eat lunch?
      - ko: 호아 씨가 [웃으면서] 인사했어요.
        vi: Hoa vừa cười vừa chào.
        en: Hoa smiled as she said hello.
        accepted:
          - 웃으면서 호아 씨가 인사했어요.
