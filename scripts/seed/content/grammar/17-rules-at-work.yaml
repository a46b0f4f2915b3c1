name:
  vi: Nội quy nơi làm việc
  en: Rules at work
  ko: 직장의 규칙
description:
  vi: Xin phép, hiểu điều gì bị cấm và đọc được chỉ dẫn trên bảng thông báo.
  en: Ask permission, understand what is forbidden, and read the instructions on a noticeboard.
  ko: 허락을 구하고, 금지하는 말과 안내문의 지시를 이해합니다.
free: true
points:
  - title: -아도/어도 되다
    pattern: -아/어도 되다
    meaning:
      vi: “Được phép, …cũng được”. Dùng để xin phép hoặc cho phép.
      en: “May”. It asks for permission or gives it.
    usage:
      vi: |
        Lấy dạng -아요/어요, bỏ 요 rồi thêm 도 되다: 앉아도, 쉬어도, 써도, 퇴근해도 돼요. Với cấp trên, hỏi -아도/어도 될까요? sẽ nhã nhặn hơn. 안 와도 돼요 nghĩa là “không đến cũng được”.

        “Được không?” trong tiếng Việt vừa hỏi khả năng vừa xin phép. Tiếng Hàn tách làm hai: làm nổi hay không là -(으)ㄹ 수 있어요?, có được phép hay không là -아도/어도 돼요?
      en: |
        Take the -아요/어요 form, drop 요 and add 도 되다: 앉아도, 쉬어도, 써도, 퇴근해도 돼요. With a manager, -아도/어도 될까요? is more tactful. 안 와도 돼요 means “you need not come”.

        English “can I?” covers both ability and permission. In Korean, ability is -(으)ㄹ 수 있어요? and permission is -아도/어도 돼요?
    mistake:
      vi: '되어요 rút gọn thành 돼요: ✗ 들어가도 되요? → 들어가도 돼요?'
      en: '되어요 shortens to 돼요: ✗ 들어가도 되요? → 들어가도 돼요?'
    examples:
      - ko: 반장님, 오늘 일찍 [퇴근해도 돼요]?
        vi: Tổ trưởng ơi, hôm nay tôi tan làm sớm có được không ạ?
        en: May I leave work early today, boss?
        accepted:
          - 퇴근해도 될까요
          - 퇴근해도 됩니까
          - 퇴근해도 되나요
          - 오늘 일찍 퇴근해도 돼요, 반장님?
      - ko: 힘들면 잠깐 [쉬어도 돼요].
        vi: Nếu mệt thì bạn nghỉ một lát cũng được.
        en: You may rest for a moment if you are tired.
        accepted:
          - 쉬어도 됩니다
          - 쉬셔도 돼요
          - 쉬셔도 됩니다
      - ko: 제가 이 컴퓨터를 [써도 돼요]?
        vi: Tôi dùng máy tính này có được không?
        en: May I use this computer?
        accepted:
          - 써도 될까요
          - 써도 됩니까
          - 써도 되나요
          - 사용해도 돼요
          - 이 컴퓨터를 제가 써도 돼요?
      - ko: 내일은 공장에 안 [나와도 돼요].
        vi: Ngày mai bạn không đến nhà máy cũng được.
        en: You need not come in to the factory tomorrow.
        accepted:
          - 나와도 됩니다
          - 나오셔도 돼요
          - 와도 돼요
          - 공장에 내일은 안 나와도 돼요.
  - title: -(으)면 안 되다
    meaning:
      vi: “Không được”. Nêu điều bị cấm.
      en: “Must not”. It says that something is not allowed.
    usage:
      vi: |
        Gốc không có patchim hoặc có patchim ㄹ thêm -면 안 되다 (가면, 열면 안 돼요); các gốc khác thêm -으면 안 되다 (늦으면 안 돼요). Nghĩa từng chữ là “nếu làm thì không được”.

        Đây là cách từ chối một lời xin phép: 찍어도 돼요? – 아니요, 찍으면 안 돼요. -지 마세요 (“đừng”) bảo thẳng người nghe, còn mẫu này nêu một quy định.
      en: |
        Add -면 안 되다 after a vowel or ㄹ (가면, 열면 안 돼요) and -으면 안 되다 after any other consonant (늦으면 안 돼요). Word for word, it is “if you do, it will not do”.

        This is how permission is refused: 찍어도 돼요? – 아니요, 찍으면 안 돼요. -지 마세요 tells one listener not to; this pattern states a rule.
    mistake:
      vi: 'Đặt 안 sai chỗ là đổi hẳn nghĩa. Muốn nói “không được vào”: ✗ 안 들어가도 돼요 (“không vào cũng được”) → 들어가면 안 돼요.'
      en: 'The place of 안 matters. For “you must not go in”: ✗ 안 들어가도 돼요 (“you need not go in”) → 들어가면 안 돼요.'
    examples:
      - ko: 공장 안에서 담배를 [피우면 안 돼요].
        vi: Không được hút thuốc trong nhà máy.
        en: You must not smoke inside the factory.
        accepted:
          - 피우면 안 됩니다
          - 피우시면 안 돼요
          - 담배를 공장 안에서 피우면 안 돼요.
      - ko: 아침 회의에 [늦으면 안 돼요].
        vi: Không được đến muộn buổi họp sáng.
        en: You must not be late for the morning meeting.
        accepted:
          - 늦으면 안 됩니다
          - 늦으시면 안 돼요
          - 지각하면 안 돼요
      - ko: 연락 없이 [결근하면 안 됩니다].
        vi: Không được nghỉ làm mà không báo.
        en: You must not miss work without letting anyone know.
        accepted:
          - 결근하면 안 돼요
          - 결근하시면 안 됩니다
      - ko: 근무 시간에는 이 문을 [열면 안 돼요].
        vi: Trong giờ làm việc không được mở cửa này.
        en: You must not open this door during working hours.
        accepted:
          - 열면 안 됩니다
          - 여시면 안 돼요
          - 이 문을 근무 시간에는 열면 안 돼요.
  - title: -(으)십시오
    meaning:
      vi: “Xin hãy, đề nghị”. Lời yêu cầu trang trọng, hay gặp trên biển báo và trong thông báo.
      en: A formal “please do”, common on signs and in announcements.
    usage:
      vi: |
        Gốc không có patchim thêm -십시오 (오십시오); gốc có patchim thêm -으십시오 (읽으십시오). ㄹ rơi mất: 열다 → 여십시오. “Xin đừng” là -지 마십시오.

        Đây là dạng trang trọng của -(으)세요, cùng bậc với -ㅂ니다/습니다. Bạn sẽ đọc và nghe nó nhiều hơn là nói. Dù lịch sự, nó vẫn là mệnh lệnh; để nhờ cấp trên, hãy hỏi -아/어 주시겠어요?
      en: |
        Add -십시오 after a vowel (오십시오) and -으십시오 after a consonant (읽으십시오). ㄹ drops: 열다 → 여십시오. “Please do not” is -지 마십시오.

        It is the formal partner of -(으)세요, on the level of -ㅂ니다/습니다, and you will read and hear it more than you say it. It is still an order, so ask a manager for something with -아/어 주시겠어요?
    mistake:
      vi: 'Nghe giống 요 nhưng viết là 오: ✗ 기다리십시요 → 기다리십시오.'
      en: 'It sounds like 요 but is spelt 오: ✗ 기다리십시요 → 기다리십시오.'
    examples:
      - ko: 내일은 여덟 시까지 [출근하십시오].
        vi: Ngày mai đề nghị đi làm trước tám giờ. (trang trọng)
        en: Please come to work by eight tomorrow. (formal)
        accepted:
          - 출근해 주십시오
      - ko: 먼저 계약서를 잘 [읽으십시오].
        vi: Trước hết, xin hãy đọc kỹ hợp đồng. (trang trọng)
        en: Please read the contract carefully first. (formal)
        accepted:
          - 읽어 보십시오
          - 읽어 주십시오
          - 계약서를 먼저 잘 읽으십시오.
      - ko: 사무실에서 잠시만 [기다리십시오].
        vi: Xin hãy đợi một lát ở văn phòng. (trang trọng)
        en: Please wait in the office for a moment. (formal)
        accepted:
          - 기다려 주십시오
          - 잠시만 사무실에서 기다리십시오.
      - ko: 퇴근할 때 창문을 꼭 [닫으십시오].
        vi: Khi tan làm, đề nghị nhớ đóng cửa sổ. (trang trọng)
        en: Please be sure to close the windows when you leave work. (formal)
        accepted:
          - 닫아 주십시오
          - 퇴근할 때 꼭 창문을 닫으십시오.
