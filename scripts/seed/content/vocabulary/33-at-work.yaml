name:
  vi: Ở nơi làm việc
  en: At work
  ko: 직장 생활
description:
  vi: Ca làm, tiền lương, xin phép nghỉ là những từ bạn cần ngay từ ngày đầu ở nhà máy hay nông trại.
  en: Shifts, pay and asking for time off are what you talk about from your first day at a factory or farm.
  ko: 근무 시간, 월급, 조퇴처럼 공장과 농장에서 첫날부터 필요한 말을 배워 봅시다.
free: true
words:
  - word: 공장
    vi: nhà máy, xưởng
    en: factory
    partOfSpeech: noun
    pronunciation: 공장
    hanja: 工場
    hanViet: công trường
    falseFriend:
      vi: “Công trường” là nơi đang xây dựng, tiếng Hàn nói 공사장. 공장 là nhà máy.
      en: Công trường is a building site, which is 공사장. 공장 is a factory.
    example:
      ko: 우리 공장에서는 자동차 부품을 만들어요.
      vi: Nhà máy chúng tôi sản xuất phụ tùng ô tô.
      en: Our factory makes car parts.
  - word: 사무실
    vi: văn phòng
    en: office
    partOfSpeech: noun
    pronunciation: 사무실
    hanja: 事務室
    hanViet: sự vụ thất
    example:
      ko: 남 씨, 여권을 가지고 2층 사무실로 오세요.
      vi: Nam ơi, mang hộ chiếu lên văn phòng tầng 2 nhé.
      en: Nam, please come to the upstairs office with your passport.
  - word: 농장
    vi: nông trại
    en: farm
    partOfSpeech: noun
    pronunciation: 농장
    hanja: 農場
    hanViet: nông trường
    example:
      ko: 딸기 농장은 겨울하고 봄에 제일 바빠요.
      vi: Nông trại dâu tây bận nhất vào mùa đông và mùa xuân.
      en: A strawberry farm is busiest in winter and spring.
  - word: 사장
    vi: giám đốc, chủ doanh nghiệp
    en: boss, company owner
    partOfSpeech: noun
    pronunciation: 사장
    hanja: 社長
    hanViet: xã trưởng
    falseFriend:
      vi: “Xã trưởng” là người đứng đầu một xã thời trước; 사장 là giám đốc hay ông bà chủ. Khi gọi, bạn nói 사장님.
      en: A xã trưởng was the head of a commune; a 사장 runs a business, and is addressed as 사장님.
    example:
      ko: 사장님, 드릴 말씀이 있는데 시간 괜찮으세요?
      vi: Thưa giám đốc, tôi có chuyện muốn thưa, giám đốc có thời gian không ạ?
      en: Boss, there’s something I’d like to tell you. Have you got a moment?
  - word: 반장
    vi: tổ trưởng
    en: team leader, foreman
    partOfSpeech: noun
    pronunciation: 반장
    hanja: 班長
    hanViet: ban trưởng
    example:
      ko: 반장님, 이거 다 했는데 다음에는 뭘 할까요?
      vi: Anh tổ trưởng ơi, việc này xong rồi, tiếp theo em làm gì ạ?
      en: I’ve finished this, foreman. What shall I do next?
  - word: 동료
    vi: đồng nghiệp
    en: colleague, workmate
    partOfSpeech: noun
    pronunciation: 동뇨
    hanja: 同僚
    hanViet: đồng liêu
    example:
      ko: 기숙사에서 네팔 동료하고 같은 방을 써요.
      vi: Ở ký túc xá tôi ở chung phòng với một đồng nghiệp người Nepal.
      en: I share a dormitory room with a workmate from Nepal.
  - word: 직원
    vi: nhân viên
    en: employee, member of staff
    partOfSpeech: noun
    pronunciation: 지권
    hanja: 職員
    hanViet: chức viên
    example:
      ko: 오늘부터 같이 일할 새 직원을 소개하겠습니다.
      vi: Tôi xin giới thiệu nhân viên mới sẽ làm cùng chúng ta từ hôm nay.
      en: Let me introduce the new employee who will be working with us from today.
  - word: 출근하다
    vi: đi làm, đến chỗ làm
    en: to go to work
    partOfSpeech: verb
    pronunciation: 출근하다
    hanja: 出勤하다
    hanViet: xuất cần
    example:
      ko: 내일은 몇 시까지 출근해야 돼요?
      vi: Mai mấy giờ tôi phải có mặt ở chỗ làm ạ?
      en: What time do I have to be at work tomorrow?
  - word: 퇴근하다
    vi: tan làm
    en: to leave work for the day
    partOfSpeech: verb
    pronunciation: 퇴근하다
    hanja: 退勤하다
    hanViet: thoái cần
    example:
      ko: 먼저 퇴근하겠습니다. 내일 뵙겠습니다.
      vi: Tôi xin phép về trước. Hẹn gặp mọi người ngày mai ạ.
      en: I’m leaving for the day now. See you tomorrow.
  - word: 근무
    vi: sự làm việc, ca trực
    en: work, being on duty
    partOfSpeech: noun
    pronunciation: 근무
    hanja: 勤務
    hanViet: cần vụ
    falseFriend:
      vi: “Cần vụ” là người phục vụ riêng cho cán bộ cấp cao; 근무 là làm việc nói chung, như trong 근무 시간 (giờ làm việc).
      en: A cần vụ is a senior official’s orderly; 근무 is anyone’s work, as in 근무 시간, working hours.
    example:
      ko: 우리 회사 근무 시간은 여덟 시부터 다섯 시까지예요.
      vi: Giờ làm việc của công ty tôi là từ tám giờ đến năm giờ.
      en: Working hours at our company are from eight to five.
  - word: 야근
    vi: tăng ca buổi tối, làm đêm
    en: working late, night work
    partOfSpeech: noun
    pronunciation: 야근
    hanja: 夜勤
    hanViet: dạ cần
    example:
      ko: 주문이 많아서 이번 주에 야근을 세 번 했어요.
      vi: Nhiều đơn hàng nên tuần này tôi tăng ca ba tối.
      en: We had a lot of orders, so I worked late three times this week.
  - word: 교대
    vi: đổi ca, thay ca
    en: change of shift
    partOfSpeech: noun
    pronunciation: 교대
    hanja: 交代
    hanViet: giao đại
    example:
      ko: 저녁 여덟 시에 야간 팀하고 교대를 해요.
      vi: Tám giờ tối chúng tôi đổi ca với tổ làm đêm.
      en: We change shifts with the night team at eight in the evening.
  - word: 휴식
    vi: nghỉ giải lao
    en: break, rest
    partOfSpeech: noun
    pronunciation: 휴식
    hanja: 休息
    hanViet: hưu tức
    example:
      ko: 비닐하우스 안은 더우니까 휴식 시간에 물을 많이 드세요.
      vi: Trong nhà màng nóng lắm, giờ giải lao mọi người nhớ uống nhiều nước.
      en: It’s hot in the polytunnel, so drink plenty of water during your break.
  - word: 결근
    vi: nghỉ làm, vắng mặt ở chỗ làm
    en: absence from work
    partOfSpeech: noun
    pronunciation: 결근
    hanja: 缺勤
    hanViet: khuyết cần
    example:
      ko: 연락 없이 결근을 하면 안 돼요.
      vi: Không được nghỉ làm mà không báo.
      en: You mustn’t be absent from work without letting anyone know.
  - word: 조퇴
    vi: về sớm (trước giờ tan làm)
    en: leaving work early
    partOfSpeech: noun
    pronunciation: 조퇴
    hanja: 早退
    hanViet: tảo thoái
    example:
      ko: 열이 많이 나는데 오늘 조퇴를 해도 될까요?
      vi: Tôi sốt cao, hôm nay tôi xin về sớm được không ạ?
      en: I have a high temperature. May I leave early today?
  - word: 지각
    vi: đi muộn, đi trễ
    en: being late
    partOfSpeech: noun
    pronunciation: 지각
    hanja: 遲刻
    hanViet: trì khắc
    example:
      ko: 통근 버스를 놓쳐서 지각을 했습니다. 죄송합니다.
      vi: Tôi lỡ xe đưa đón của công ty nên đến muộn. Tôi xin lỗi ạ.
      en: I’m late because I missed the works bus. I’m sorry.
  - word: 회의
    vi: cuộc họp
    en: meeting
    partOfSpeech: noun
    pronunciation: 회의
    hanja: 會議
    hanViet: hội nghị
    example:
      ko: 매일 아침 일을 시작하기 전에 십 분 동안 회의를 해요.
      vi: Sáng nào chúng tôi cũng họp mười phút trước khi vào việc.
      en: We have a ten-minute meeting every morning before work starts.
  - word: 회식
    vi: bữa liên hoan công ty
    en: staff dinner
    partOfSpeech: noun
    pronunciation: 회식
    hanja: 會食
    hanViet: hội thực
    example:
      ko: 저는 술을 못 마셔서 회식 때 사이다를 마셔요.
      vi: Tôi không uống được rượu nên khi công ty liên hoan thì uống nước ngọt.
      en: I can’t drink alcohol, so I have lemonade at staff dinners.
  - word: 월급
    vi: lương tháng
    en: monthly pay
    partOfSpeech: noun
    pronunciation: 월급
    hanja: 月給
    hanViet: nguyệt cấp
    example:
      ko: 월급을 받으면 반은 가족에게 송금해요.
      vi: Nhận lương xong, tôi gửi một nửa về cho gia đình.
      en: When I get my pay, I send half of it to my family.
  - word: 수당
    vi: phụ cấp, tiền làm thêm
    en: allowance, extra pay
    partOfSpeech: noun
    pronunciation: 수당
    hanja: 手當
    hanViet: thủ đương
    example:
      ko: 이번 달 야근 수당이 안 들어왔는데 확인해 주시겠어요?
      vi: Tiền tăng ca tháng này chưa vào tài khoản, chị kiểm tra giúp tôi được không ạ?
      en: My extra pay for working late hasn’t come in this month. Could you check, please?
  - word: 계약서
    vi: bản hợp đồng
    en: written contract
    partOfSpeech: noun
    pronunciation: 계약써
    hanja: 契約書
    hanViet: khế ước thư
    example:
      ko: 서명하기 전에 계약서를 끝까지 읽어 보세요.
      vi: Bạn hãy đọc hết bản hợp đồng trước khi ký.
      en: Read the contract to the end before you sign.
  - word: 보험
    vi: bảo hiểm
    en: insurance
    partOfSpeech: noun
    pronunciation: 보험
    hanja: 保險
    hanViet: bảo hiểm
    example:
      ko: 일하다가 다쳤는데 보험이 돼요?
      vi: Tôi bị thương khi đang làm việc, có được bảo hiểm chi trả không ạ?
      en: I was hurt while working. Does the insurance cover it?
  - word: 허락
    vi: sự cho phép
    en: permission
    partOfSpeech: noun
    pronunciation: 허락
    hanja: 許諾
    hanViet: hứa nặc
    example:
      ko: 반장님께 허락을 받고 은행에 다녀왔어요.
      vi: Tôi được tổ trưởng cho phép rồi mới ra ngân hàng.
      en: I got the team leader’s permission and popped out to the bank.
  - word: 힘들다
    vi: vất vả, mệt nhọc
    en: to be hard, to be tiring
    partOfSpeech: adjective
    pronunciation: 힘들다
    example:
      ko: 하루 종일 서서 일하니까 좀 힘들어요.
      vi: Phải đứng làm cả ngày nên cũng hơi vất vả.
      en: It’s rather tiring, working on my feet all day.
