name:
  vi: Sức khỏe
  en: Health
  ko: 건강
description:
  vi: Kể triệu chứng ở phòng khám, hiệu thuốc và hiểu lời bác sĩ dặn.
  en: Describe your symptoms at a clinic or pharmacy and understand the advice.
  ko: 병원과 약국에서 증상을 말하고 의사의 설명을 알아들어 보세요.
words:
  - word: 건강
    vi: sức khỏe
    en: health
    partOfSpeech: noun
    pronunciation: 건강
    hanja: 健康
    hanViet: kiện khang
    example:
      ko: 일도 중요하지만 건강을 먼저 챙겨야 돼요.
      vi: Công việc cũng quan trọng nhưng phải lo cho sức khỏe trước.
      en: Work matters too, but you must look after your health first.
  - word: 아프다
    vi: đau, ốm
    en: to hurt, to be ill
    partOfSpeech: adjective
    pronunciation: 아프다
    example:
      ko: 언제부터 여기가 아팠어요?
      vi: Bạn bị đau chỗ này từ khi nào?
      en: How long has it been hurting here?
  - word: 감기
    vi: bệnh cảm
    en: a cold
    partOfSpeech: noun
    pronunciation: 감기
    hanja: 感氣
    hanViet: cảm khí
    example:
      ko: 에어컨을 켜고 자서 감기에 걸렸어요.
      vi: Tôi bật điều hòa ngủ nên bị cảm.
      en: I slept with the air conditioner on and caught a cold.
  - word: 열
    vi: cơn sốt
    en: fever
    partOfSpeech: noun
    pronunciation: 열
    hanja: 熱
    hanViet: nhiệt
    example:
      ko: 아이가 어젯밤부터 열이 나요.
      vi: Con tôi bị sốt từ đêm qua.
      en: My child has had a fever since last night.
  - word: 기침
    vi: cơn ho
    en: cough
    partOfSpeech: noun
    pronunciation: 기침
    example:
      ko: 기침이 심해서 잠을 못 잤어요.
      vi: Ho nhiều quá nên tôi không ngủ được.
      en: My cough was so bad that I could not sleep.
  - word: 콧물
    vi: nước mũi
    en: runny nose
    partOfSpeech: noun
    pronunciation: 콘물
    example:
      ko: 열은 없고 콧물만 조금 나요.
      vi: Tôi không sốt, chỉ hơi chảy nước mũi.
      en: I have no fever, just a slightly runny nose.
  - word: 두통
    vi: chứng đau đầu
    en: headache
    partOfSpeech: noun
    pronunciation: 두통
    hanja: 頭痛
    hanViet: đầu thống
    example:
      ko: 한숨 잔 후에 두통이 없어졌어요.
      vi: Sau khi chợp mắt một lúc, tôi hết đau đầu.
      en: My headache went away after a nap.
  - word: 배탈
    vi: rối loạn tiêu hóa
    en: upset stomach
    partOfSpeech: noun
    pronunciation: 배탈
    example:
      ko: 아이스크림을 세 개나 먹고 배탈이 났어요.
      vi: Tôi ăn những ba cây kem rồi bị đau bụng đi ngoài.
      en: I ate no fewer than three ice creams and got an upset stomach.
  - word: 약
    vi: thuốc
    en: medicine
    partOfSpeech: noun
    pronunciation: 약
    hanja: 藥
    hanViet: dược
    example:
      ko: 이 약은 밥을 먹은 후에 먹어야 돼요?
      vi: Thuốc này phải uống sau khi ăn cơm ạ?
      en: Do I have to take this medicine after a meal?
  - word: 주사
    vi: mũi tiêm
    en: injection
    partOfSpeech: noun
    pronunciation: 주사
    hanja: 注射
    hanViet: chú xạ
    example:
      ko: 오늘 주사도 맞아야 돼요?
      vi: Hôm nay tôi có phải tiêm nữa không ạ?
      en: Do I have to have an injection today as well?
  - word: 환자
    vi: bệnh nhân
    en: patient
    partOfSpeech: noun
    pronunciation: 환자
    hanja: 患者
    hanViet: hoạn giả
    example:
      ko: 오전에는 환자가 많으니까 오후에 오세요.
      vi: Buổi sáng đông bệnh nhân nên bạn hãy đến vào buổi chiều.
      en: There are a lot of patients in the morning, so come in the afternoon.
  - word: 치과
    vi: nha khoa
    en: dental clinic
    partOfSpeech: noun
    pronunciation: 치꽈
    hanja: 齒科
    hanViet: xỉ khoa
    example:
      ko: 내일 사랑니를 빼러 치과에 가요.
      vi: Ngày mai tôi đến nha khoa nhổ răng khôn.
      en: I am going to the dentist's tomorrow to have a wisdom tooth out.
  - word: 내과
    vi: khoa nội
    en: internal medicine clinic
    partOfSpeech: noun
    pronunciation: 내꽈
    hanja: 內科
    hanViet: nội khoa
    example:
      ko: 계속 소화가 안 돼요? 내과에 가 보세요.
      vi: Bạn cứ bị khó tiêu mãi à? Thử đi khám khoa nội xem.
      en: Still got indigestion? Try an internal medicine clinic.
  - word: 치료
    vi: việc điều trị
    en: treatment
    partOfSpeech: noun
    pronunciation: 치료
    hanja: 治療
    hanViet: trị liệu
    example:
      ko: 일주일에 두 번 허리 치료를 받고 있어요.
      vi: Tôi đang điều trị lưng mỗi tuần hai lần.
      en: I am having treatment for my back twice a week.
  - word: 입원
    vi: việc nhập viện
    en: admission to hospital
    partOfSpeech: noun
    pronunciation: 이붠
    hanja: 入院
    hanViet: nhập viện
    example:
      ko: 선생님, 꼭 입원을 해야 돼요?
      vi: Thưa bác sĩ, tôi có nhất thiết phải nhập viện không ạ?
      en: Doctor, do I really have to be admitted to hospital?
  - word: 수술
    vi: ca phẫu thuật
    en: operation, surgery
    partOfSpeech: noun
    pronunciation: 수술
    hanja: 手術
    hanViet: thủ thuật
    falseFriend:
      vi: “Thủ thuật” là mẹo, hoặc một can thiệp y khoa nhỏ; 수술 là phẫu thuật, kể cả những ca mổ lớn.
      en: In Vietnamese, thủ thuật is a trick or a minor medical procedure; 수술 is surgery, however major.
    example:
      ko: 수술은 잘 끝났으니까 안심하세요.
      vi: Ca phẫu thuật đã xong tốt đẹp, gia đình cứ yên tâm.
      en: The operation went well, so you can stop worrying.
  - word: 낫다
    vi: khỏi (bệnh)
    en: to get better
    partOfSpeech: verb
    pronunciation: 낟따
    conjugationClass: ㅅ
    example:
      ko: 덕분에 감기가 다 나았어요.
      vi: Nhờ có bạn mà tôi khỏi hẳn cảm rồi.
      en: Thanks to you, my cold is completely better.
  - word: 다치다
    vi: bị thương
    en: to get hurt
    partOfSpeech: verb
    pronunciation: 다치다
    example:
      ko: 계단에서 넘어져서 무릎을 다쳤어요.
      vi: Tôi ngã cầu thang nên bị thương ở đầu gối.
      en: I fell on the stairs and hurt my knee.
  - word: 붓다
    vi: sưng
    en: to swell
    partOfSpeech: verb
    pronunciation: 붇따
    conjugationClass: ㅅ
    example:
      ko: 발목이 많이 부었으니까 오늘은 걷지 마세요.
      vi: Cổ chân sưng to rồi nên hôm nay bạn đừng đi lại.
      en: Your ankle is badly swollen, so do not walk today.
  - word: 바르다
    vi: bôi, thoa
    en: to apply (cream)
    partOfSpeech: verb
    pronunciation: 바르다
    example:
      ko: 상처를 씻은 후에 이 연고를 바르세요.
      vi: Sau khi rửa vết thương, bạn bôi thuốc mỡ này nhé.
      en: Apply this ointment after washing the wound.
  - word: 피곤하다
    vi: mệt
    en: to be tired
    partOfSpeech: adjective
    pronunciation: 피곤하다
    hanja: 疲困하다
    hanViet: bì khốn
    example:
      ko: 어제는 너무 피곤해서 저녁도 안 먹고 잤어요.
      vi: Hôm qua mệt quá nên tôi đi ngủ luôn, không ăn cả bữa tối.
      en: I was so tired yesterday that I went to bed without dinner.
  - word: 푹
    vi: (ngủ) say, (nghỉ) thoải mái
    en: soundly, thoroughly
    partOfSpeech: adverb
    pronunciation: 푹
    example:
      ko: 회사 일은 걱정하지 말고 푹 쉬세요.
      vi: Đừng lo việc công ty, bạn cứ nghỉ ngơi cho thật khỏe.
      en: Do not worry about work; have a good rest.
  - word: 담배
    vi: thuốc lá
    en: cigarette
    partOfSpeech: noun
    pronunciation: 담배
    example:
      ko: 아버지는 수술을 받은 후에 담배를 끊으셨어요.
      vi: Sau khi mổ, bố tôi đã bỏ thuốc lá.
      en: My father gave up cigarettes after his operation.
  - word: 피우다
    vi: hút (thuốc)
    en: to smoke
    partOfSpeech: verb
    pronunciation: 피우다
    example:
      ko: 아기가 있으니까 여기에서 담배를 피우지 마세요.
      vi: Có em bé nên xin đừng hút thuốc ở đây.
      en: There is a baby here, so please do not smoke.
