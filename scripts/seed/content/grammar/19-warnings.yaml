name:
  vi: Cảnh báo và sự cố
  en: Warnings and accidents
  ko: 경고와 사고
description:
  vi: Nhắc nhau cẩn thận, kể lại một tai nạn và báo tình trạng bạn nhìn thấy.
  en: Warn a workmate, say how an accident happened, and report the state that things are in.
  ko: 주의를 주고, 사고가 난 과정과 현장의 상태를 말합니다.
points:
  - title: -지 않도록
    meaning:
      vi: “Để không, kẻo”. Nêu điều cần tránh.
      en: “So as not to” or “so that it does not”. It names what must be avoided.
    usage:
      vi: |
        Thêm -지 않도록 thẳng vào gốc; gốc không biến đổi: 다치지 않도록, 늦지 않도록. Vế sau thường là 조심하세요, 주의하십시오 hoặc một cách phòng tránh. Hai vế có thể khác chủ ngữ.

        Tiếng Việt nói “cẩn thận kẻo ngã”; tiếng Hàn đưa điều cần tránh lên trước: 넘어지지 않도록 조심하세요. Khi nói chuyện, bạn cũng hay nghe -지 않게.
      en: |
        Add -지 않도록 straight to the stem, which never changes: 다치지 않도록, 늦지 않도록. What follows is usually 조심하세요, 주의하십시오 or a precaution. The two halves may have different subjects.

        The danger comes first, so “take care not to fall” is 넘어지지 않도록 조심하세요. In conversation you will also hear -지 않게.
    mistake:
      vi: '“Kẻo” không có chữ “không”, nhưng tiếng Hàn phải có 않다: ✗ 다치도록 조심하세요 → 다치지 않도록 조심하세요.'
      en: 'Without 않다, the injury becomes the aim: ✗ 다치도록 조심하세요 → 다치지 않도록 조심하세요.'
    examples:
      - ko: 손을 [다치지 않도록] 장갑을 끼세요.
        vi: Hãy đeo găng để không bị thương ở tay.
        en: Wear gloves so as not to hurt your hands.
        accepted:
          - 다치지 않게
      - ko: 계단에서 [넘어지지 않도록] 조심하세요.
        vi: Cẩn thận kẻo ngã ở cầu thang.
        en: Take care not to fall over on the stairs.
        accepted:
          - 넘어지지 않게
      - ko: 불이 [나지 않도록] 난로를 꼭 끄십시오.
        vi: Hãy nhớ tắt lò sưởi để không xảy ra cháy.
        en: Be sure to turn the heater off so that a fire does not break out.
        accepted:
          - 나지 않게
          - 불이 나지 않도록 꼭 난로를 끄십시오.
      - ko: 사다리가 [움직이지 않도록] 잡아 주세요.
        vi: Hãy giữ giúp tôi để thang không xê dịch.
        en: Please hold the ladder so that it does not move.
        accepted:
          - 움직이지 않게
          - 흔들리지 않도록
  - title: -다가
    meaning:
      vi: “Đang… thì…”. Một việc đang dở thì việc khác xảy ra.
      en: “While” or “in the middle of”. One action is broken off by another.
    usage:
      vi: |
        Thêm -다가 thẳng vào gốc động từ; gốc không biến đổi: 가다가, 걷다가, 만들다가. Hai vế thường cùng một chủ ngữ. Khi nói, 가 có thể được lược đi: 일하다 다쳤어요.

        Đây là mẫu bạn cần để kể với tổ trưởng hay bác sĩ mình bị thương lúc đang làm gì. Với -(으)면서, hai việc diễn ra song song; với -다가, việc sau chen vào giữa việc trước.
      en: |
        Add -다가 straight to a verb stem, which never changes: 가다가, 걷다가, 만들다가. The subject is usually the same in both halves. In speech, 가 may drop: 일하다 다쳤어요.

        Use it to tell a supervisor or a doctor what you were doing when you got hurt. With -(으)면서, two actions run side by side; with -다가, the second cuts into the first.
    mistake:
      vi: '-았다가/었다가 nghĩa là việc trước đã xong. Muốn nói “đang đi thì ngã”: ✗ 갔다가 넘어졌어요 → 가다가 넘어졌어요.'
      en: '-았다가/었다가 means that the first action was finished. For “I fell on the way”: ✗ 갔다가 넘어졌어요 → 가다가 넘어졌어요.'
    examples:
      - ko: 상자를 [옮기다가] 허리를 다쳤어요.
        vi: Tôi đang chuyển thùng thì bị thương ở lưng.
        en: I hurt my back while moving boxes.
        accepted:
          - 나르다가
      - ko: 계단을 [내려가다가] 넘어졌어요.
        vi: Tôi đang đi xuống cầu thang thì bị ngã.
        en: I fell over while going down the stairs.
        accepted:
          - 내려오다가
      - ko: 남 씨가 [용접하다가] 화상을 입었어요.
        vi: Nam đang hàn thì bị bỏng.
        en: Nam got burnt while welding.
        accepted:
          - 용접을 하다가
          - 용접하다가 남 씨가 화상을 입었어요.
      - ko: 기계가 잘 [돌아가다가] 갑자기 멈췄어요.
        vi: Máy đang chạy tốt thì đột nhiên dừng.
        en: The machine was running well when it suddenly stopped.
        accepted:
          - 작동하다가
  - title: -아/어 있다
    meaning:
      vi: “Đang, vẫn”. Hành động đã xong và trạng thái của nó còn nguyên.
      en: An action is over, and the state that it left continues.
    usage:
      vi: |
        Lấy dạng -아요/어요, bỏ 요 rồi thêm 있다: 앉아 있다, 열려 있다, 떨어져 있다. Mẫu này đi với động từ không có tân ngữ, nên dùng 열리다 (được mở) chứ không dùng 열다.

        Chữ “đang” ứng với hai mẫu. 문이 열리고 있어요 là cánh cửa đang từ từ mở ra; 문이 열려 있어요 là cửa đang để mở. Riêng quần áo, mũ, găng đang mang trên người thì dùng -고 있다: 안전모를 쓰고 있어요.
      en: |
        Take the -아요/어요 form, drop 요 and add 있다: 앉아 있다, 열려 있다, 떨어져 있다. The verb must be one with no object, so use 열리다 (to be opened), not 열다.

        문이 열리고 있어요 is “the door is opening”; 문이 열려 있어요 is “the door is open”. What someone is wearing takes -고 있다: 안전모를 쓰고 있어요.
    mistake:
      vi: 'Không dùng với động từ có tân ngữ: ✗ 문을 열어 있어요 → 문이 열려 있어요.'
      en: 'It does not go with a verb that takes an object: ✗ 문을 열어 있어요 → 문이 열려 있어요.'
    examples:
      - ko: 지금 창고 문이 [열려 있어요].
        vi: Bây giờ cửa kho đang mở.
        en: The storeroom door is open at the moment.
        accepted:
          - 열려 있습니다
          - 창고 문이 지금 열려 있어요.
      - ko: 바닥에 못이 [떨어져 있어요].
        vi: Có đinh rơi nằm trên sàn.
        en: There are nails lying where they fell on the floor.
        accepted:
          - 떨어져 있습니다
          - 못이 바닥에 떨어져 있어요.
      - ko: 비상구 옆에 안내문이 [붙어 있어요].
        vi: Có tờ hướng dẫn dán cạnh lối thoát hiểm.
        en: A notice is stuck up next to the emergency exit.
        accepted:
          - 붙어 있습니다
          - 안내문이 비상구 옆에 붙어 있어요.
      - ko: 다친 동료가 의자에 [앉아 있어요].
        vi: Người đồng nghiệp bị thương đang ngồi trên ghế.
        en: My injured workmate is sitting on a chair.
        accepted:
          - 앉아 있습니다
          - 의자에 다친 동료가 앉아 있어요.
