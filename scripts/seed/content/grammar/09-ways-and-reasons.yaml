name:
  vi: Cách đi và lý do
  en: Ways and reasons
  ko: 방법과 이유
description:
  vi: Nói bạn đi bằng gì, về hướng nào, để làm gì và vì sao.
  en: Say how you travel, which way, what for and why.
  ko: 무엇을 타고 어느 쪽으로 가는지, 왜 가는지 말합니다.
free: true
points:
  - title: (으)로
    meaning:
      vi: “Bằng” (phương tiện, công cụ) hoặc “về phía” (hướng đi).
      en: “By” or “with” for a means, and “towards” for a direction.
    usage:
      vi: |
        Danh từ có patchim (phụ âm cuối) thêm 으로: 왼쪽으로. Danh từ không có patchim hoặc có patchim ㄹ thêm 로: 버스로, 지하철로.

        Tiếng Việt đặt “bằng” trước danh từ, còn (으)로 đứng sau. Khi nói về đường đi, 에 chỉ điểm đến, (으)로 chỉ hướng. Riêng “đi bộ” là 걸어서 가요, không dùng (으)로.
      en: |
        Add 으로 after a final consonant: 왼쪽으로. Add 로 after a vowel or ㄹ: 버스로, 지하철로.

        One particle does the work of “by bus”, “with a pencil”, “in Korean” and “to the left”. With verbs of movement, 에 names the destination and (으)로 the direction. “On foot” is different: 걸어서.
    mistake:
      vi: 'Sau patchim ㄹ không thêm 으: ✗ 지하철으로 가요 → 지하철로 가요.'
      en: 'There is no 으 after ㄹ: ✗ 지하철으로 가요 → 지하철로 가요.'
    examples:
      - ko: 사거리에서 오른쪽[으로] 가세요.
        vi: Đến ngã tư, bạn hãy đi về phía bên phải.
        en: Go to the right at the crossroads.
      - ko: 공항까지 택시[로] 한 시간 걸려요.
        vi: Đến sân bay bằng taxi mất một tiếng.
        en: It takes an hour to the airport by taxi.
        accepted:
          - 택시로 공항까지 한 시간 걸려요.
      - ko: 란 씨는 지하철[로] 학교에 가요.
        vi: Lan đến trường bằng tàu điện ngầm.
        en: Lan goes to school by underground.
        accepted:
          - 란 씨는 학교에 지하철로 가요.
      - ko: 휴대폰[으로] 길을 찾았어요.
        vi: Tôi đã tìm đường bằng điện thoại.
        en: I found the way with my phone.
        accepted:
          - 길을 휴대폰으로 찾았어요.
  - title: -(으)러 가다
    pattern: -(으)러 가다/오다
    meaning:
      vi: “Đi (đâu đó) để làm gì”. Nêu mục đích của việc đi lại.
      en: “Go (somewhere) to do something”. It gives the purpose of a trip.
    usage:
      vi: |
        Gốc động từ có patchim thêm -으러: 먹으러. Gốc không có patchim hoặc có patchim ㄹ thêm -러: 사러, 놀러. 듣다 thành 들으러, 걷다 thành 걸으러.

        Tiếng Việt nói “đi mua vé”, tiếng Hàn nói ngược lại: mục đích trước, “đi” sau (표를 사러 가요). Phía sau phải là động từ di chuyển như 가다, 오다, 다니다, và thì chỉ chia ở động từ đó.
      en: |
        Add -으러 to a stem that ends in a consonant (먹으러), and -러 after a vowel or ㄹ (사러, 놀러). 듣다 gives 들으러 and 걷다 gives 걸으러.

        English “to” can give the purpose of anything, but -(으)러 needs a verb of movement such as 가다, 오다 or 다니다. That verb carries the tense. The place may come before or after the purpose.
    mistake:
      vi: 'Không dùng với động từ không chỉ sự di chuyển: ✗ 표를 사러 기다려요 → 표를 사려고 기다려요.'
      en: 'It needs a verb of movement: ✗ 표를 사러 기다려요 → 표를 사려고 기다려요.'
    examples:
      - ko: 표를 [사러] 터미널에 가요.
        vi: Tôi ra bến xe mua vé.
        en: I am going to the terminal to buy a ticket.
        accepted:
          - 터미널에 표를 사러 가요.
      - ko: 우리 같이 점심을 [먹으러] 갈까요?
        vi: Chúng mình cùng đi ăn trưa nhé?
        en: Shall we go and have lunch together?
        accepted:
          - 우리 점심을 같이 먹으러 갈까요?
          - 우리 점심을 먹으러 같이 갈까요?
      - ko: 주말에 우리 집에 [놀러] 오세요.
        vi: Cuối tuần mời bạn đến nhà tôi chơi.
        en: Come round to my place at the weekend.
        accepted:
          - 우리 집에 주말에 놀러 오세요.
      - ko: 저녁에 공원에 [걸으러] 갔어요.
        vi: Buổi tối tôi đã ra công viên đi bộ.
        en: I went to the park in the evening to walk.
        accepted:
          - 저녁에 걸으러 공원에 갔어요.
  - title: -아서/어서
    pattern: -아/어서
    meaning:
      vi: “Vì… nên…”, hoặc “… rồi…” khi việc trước dẫn đến việc sau.
      en: “So” or “because”; also “and then”, when one action leads into the next.
    usage:
      vi: |
        Lấy dạng -아요/어요, bỏ 요 rồi thêm 서: 많아서, 멀어서, 해서, 가까워서, 바빠서.

        Vế lý do luôn đứng trước; không đảo được như “tôi đi taxi vì xa”. Không chia quá khứ trước -아서/어서. Ở nghĩa lý do, vế sau không được là lời yêu cầu hay rủ rê. Ở nghĩa trình tự, hai việc gắn với nhau: 시장에 가서 과일을 샀어요 là ra chợ rồi mua ngay ở chợ.
      en: |
        Take the -아요/어요 form and replace 요 with 서: 많아서, 멀어서, 해서, 가까워서, 바빠서.

        The reason always comes first, as with English “so”, and takes no past marker. A reason in this form cannot lead to a command or a suggestion. As a sequence it ties two actions more closely than -고 does: 시장에 가서 과일을 샀어요 means that you bought the fruit there.
    mistake:
      vi: 'Chỉ chia quá khứ ở cuối câu: ✗ 길이 막혔어서 지하철을 탔어요 → 길이 막혀서 지하철을 탔어요.'
      en: 'Only the last verb takes the past: ✗ 길이 막혔어서 지하철을 탔어요 → 길이 막혀서 지하철을 탔어요.'
    examples:
      - ko: 사람이 너무 [많아서] 버스를 못 탔어요.
        vi: Vì đông người quá nên tôi không lên được xe buýt.
        en: There were too many people, so I could not get on the bus.
      - ko: 회사가 [멀어서] 아침 여섯 시에 출발해요.
        vi: Vì công ty ở xa nên tôi đi từ sáu giờ sáng.
        en: My office is far away, so I set off at six in the morning.
      - ko: 역이 [가까워서] 정말 좋아요.
        vi: Ga ở gần nên thích lắm.
        en: The station is close, so it is really nice.
      - ko: 횡단보도를 [건너서] 똑바로 가세요.
        vi: Bạn qua đường ở vạch sang đường rồi đi thẳng.
        en: Go over the crossing and then straight on.
  - title: -(으)려고 하다
    meaning:
      vi: “Định”. Nói về việc mình có ý định làm.
      en: “Intend to” or “be planning to”.
    usage:
      vi: |
        Gốc động từ có patchim thêm -으려고 해요: 먹으려고 해요. Gốc không có patchim hoặc có patchim ㄹ thêm -려고 해요: 가려고 해요, 살려고 해요. 걷다 thành 걸으려고 해요.

        Giống “định”, mẫu này kém chắc chắn hơn -(으)ㄹ 거예요 (“sẽ”). Dạng quá khứ -(으)려고 했어요 thường ngụ ý đã định mà không làm được.
      en: |
        Add -으려고 해요 after a consonant (먹으려고 해요) and -려고 해요 after a vowel or ㄹ (가려고 해요, 살려고 해요). 걷다 gives 걸으려고 해요.

        It is less settled than -(으)ㄹ 거예요. In the past, like “I was going to”, it usually hints that the plan fell through.
    mistake:
      vi: 'Đừng thêm ㄹ vào gốc, dù bạn hay nghe thấy trong khẩu ngữ: ✗ 갈려고 해요 → 가려고 해요.'
      en: 'Do not add ㄹ to the stem, though you will hear it in casual speech: ✗ 갈려고 해요 → 가려고 해요.'
    examples:
      - ko: 토요일에 부산에 [가려고 해요].
        vi: Thứ Bảy tôi định đi Busan.
        en: I am planning to go to Busan on Saturday.
        accepted:
          - 가려고 합니다
          - 부산에 토요일에 가려고 해요.
      - ko: 기차에서 이 책을 [읽으려고 해요].
        vi: Tôi định đọc cuốn sách này trên tàu.
        en: I intend to read this book on the train.
        accepted:
          - 읽으려고 합니다
          - 이 책을 기차에서 읽으려고 해요.
      - ko: 내년에는 학교 근처에서 [살려고 해요].
        vi: Sang năm tôi định sống ở gần trường.
        en: Next year I plan to live near the school.
        accepted:
          - 살려고 합니다
      - ko: 역까지 [걸으려고 했어요]. 그런데 비가 왔어요.
        vi: Tôi đã định đi bộ ra ga. Nhưng trời lại mưa.
        en: I was going to walk to the station. But it rained.
        accepted:
          - 걸으려고 했습니다
