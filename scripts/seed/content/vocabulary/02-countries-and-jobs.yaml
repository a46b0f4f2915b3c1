name:
  vi: Đất nước và nghề nghiệp
  en: Countries and jobs
  ko: 나라와 직업
description:
  vi: Nói bạn đến từ đâu, làm nghề gì, và xem có bao nhiêu từ nghe gần giống tiếng Việt.
  en: Tell people where you come from and what you do, and ask them the same.
  ko: 어느 나라에서 왔는지, 무슨 일을 하는지 묻고 답해 보세요.
free: true
words:
  - word: 나라
    vi: đất nước, quốc gia
    en: country
    partOfSpeech: noun
    pronunciation: 나라
    example:
      ko: 베트남은 더운 나라예요.
      vi: Việt Nam là một nước có khí hậu nóng.
      en: Vietnam is a hot country.
  - word: 한국
    vi: Hàn Quốc
    en: Korea, South Korea
    partOfSpeech: noun
    pronunciation: 한국
    hanja: 韓國
    hanViet: hàn quốc
    example:
      ko: 제 한국 이름은 수진이에요.
      vi: Tên Hàn Quốc của tôi là Sujin.
      en: My Korean name is Sujin.
  - word: 베트남
    vi: Việt Nam
    en: Vietnam
    partOfSpeech: noun
    pronunciation: 베트남
    example:
      ko: 아오자이는 베트남 옷이에요.
      vi: Áo dài là trang phục của Việt Nam.
      en: The ao dai is a Vietnamese garment.
  - word: 중국
    vi: Trung Quốc
    en: China
    partOfSpeech: noun
    pronunciation: 중국
    hanja: 中國
    hanViet: trung quốc
    example:
      ko: 제 룸메이트는 중국 사람이에요.
      vi: Bạn cùng phòng của tôi là người Trung Quốc.
      en: My room-mate is Chinese.
  - word: 일본
    vi: Nhật Bản
    en: Japan
    partOfSpeech: noun
    pronunciation: 일본
    hanja: 日本
    hanViet: nhật bản
    example:
      ko: 이거 일본 영화예요?
      vi: Đây là phim Nhật à?
      en: Is this a Japanese film?
  - word: 미국
    vi: Mỹ, Hoa Kỳ
    en: the United States, America
    partOfSpeech: noun
    pronunciation: 미국
    hanja: 美國
    hanViet: mỹ quốc
    example:
      ko: 우리 회사는 미국 회사가 아니에요.
      vi: Công ty chúng tôi không phải là công ty Mỹ.
      en: Ours isn’t an American company.
  - word: 외국
    vi: nước ngoài
    en: foreign country
    partOfSpeech: noun
    pronunciation: 외국
    hanja: 外國
    hanViet: ngoại quốc
    example:
      ko: 외국 생활은 처음이에요.
      vi: Đây là lần đầu tôi sống ở nước ngoài.
      en: It’s my first time living abroad.
  - word: 한국어
    vi: tiếng Hàn
    en: Korean (language)
    partOfSpeech: noun
    pronunciation: 한구거
    hanja: 韓國語
    hanViet: hàn quốc ngữ
    example:
      ko: 제 전공은 한국어입니다.
      vi: Chuyên ngành của tôi là tiếng Hàn.
      en: My degree subject is Korean.
  - word: 영어
    vi: tiếng Anh
    en: English (language)
    partOfSpeech: noun
    pronunciation: 영어
    hanja: 英語
    hanViet: anh ngữ
    example:
      ko: 지금은 영어 시간이에요.
      vi: Bây giờ là giờ tiếng Anh.
      en: It’s the English lesson now.
  - word: 고향
    vi: quê, quê hương
    en: home town
    partOfSpeech: noun
    pronunciation: 고향
    hanja: 故鄕
    hanViet: cố hương
    example:
      ko: 호아 씨는 고향이 어디예요?
      vi: Quê Hoa ở đâu?
      en: Where is your home town, Hoa?
  - word: 직업
    vi: nghề nghiệp
    en: job, occupation
    partOfSpeech: noun
    pronunciation: 지겁
    hanja: 職業
    hanViet: chức nghiệp
    example:
      ko: 요리는 취미가 아니에요. 제 직업이에요.
      vi: Nấu ăn không phải là sở thích. Đó là nghề của tôi.
      en: Cooking isn’t a hobby. It’s my job.
  - word: 회사원
    vi: nhân viên công ty
    en: office worker, company employee
    partOfSpeech: noun
    pronunciation: 회사원
    hanja: 會社員
    hanViet: hội xã viên
    example:
      ko: 저는 학생이 아니에요. 회사원이에요.
      vi: Tôi không phải là sinh viên. Tôi là nhân viên công ty.
      en: I’m not a student. I’m an office worker.
  - word: 의사
    vi: bác sĩ
    en: doctor
    partOfSpeech: noun
    pronunciation: 의사
    hanja: 醫師
    hanViet: y sư
    example:
      ko: 이분은 의사 선생님이에요.
      vi: Vị này là bác sĩ.
      en: This is the doctor.
  - word: 간호사
    vi: y tá, điều dưỡng
    en: nurse
    partOfSpeech: noun
    pronunciation: 간호사
    hanja: 看護師
    hanViet: khán hộ sư
    example:
      ko: 란 씨는 이 병원 간호사예요.
      vi: Chị Lan là y tá của bệnh viện này.
      en: Lan is a nurse at this hospital.
  - word: 가수
    vi: ca sĩ
    en: singer
    partOfSpeech: noun
    pronunciation: 가수
    hanja: 歌手
    hanViet: ca thủ
    example:
      ko: 저는 이 가수 팬이에요.
      vi: Tôi là người hâm mộ ca sĩ này.
      en: I’m a fan of this singer.
  - word: 배우
    vi: diễn viên
    en: actor
    partOfSpeech: noun
    pronunciation: 배우
    hanja: 俳優
    hanViet: bài ưu
    example:
      ko: 저 배우 이름이 뭐예요?
      vi: Diễn viên kia tên là gì?
      en: What’s that actor’s name?
  - word: 요리사
    vi: đầu bếp
    en: cook, chef
    partOfSpeech: noun
    pronunciation: 요리사
    hanja: 料理師
    hanViet: liệu lý sư
    example:
      ko: 제 꿈은 호텔 요리사예요.
      vi: Ước mơ của tôi là làm đầu bếp khách sạn.
      en: My dream is to be a hotel chef.
  - word: 경찰
    vi: cảnh sát, công an
    en: police, police officer
    partOfSpeech: noun
    pronunciation: 경찰
    hanja: 警察
    hanViet: cảnh sát
    example:
      ko: 경찰입니다. 무슨 일이에요?
      vi: Tôi là cảnh sát. Có chuyện gì vậy?
      en: I’m a police officer. What’s the matter?
  - word: 기자
    vi: nhà báo, phóng viên
    en: journalist, reporter
    partOfSpeech: noun
    pronunciation: 기자
    hanja: 記者
    hanViet: ký giả
    example:
      ko: 준호 씨는 스포츠 기자입니다.
      vi: Anh Junho là phóng viên thể thao.
      en: Junho is a sports reporter.
  - word: 주부
    vi: người nội trợ
    en: homemaker, housewife
    partOfSpeech: noun
    pronunciation: 주부
    hanja: 主婦
    hanViet: chủ phụ
    example:
      ko: 우리 어머니는 주부예요.
      vi: Mẹ tôi làm nội trợ.
      en: My mother is a homemaker.
  - word: 공무원
    vi: công chức
    en: civil servant
    partOfSpeech: noun
    pronunciation: 공무원
    hanja: 公務員
    hanViet: công vụ viên
    example:
      ko: 민수 씨는 시청 공무원이에요.
      vi: Anh Minsu là công chức ở tòa thị chính.
      en: Minsu is a civil servant at the city hall.
  - word: 대학생
    vi: sinh viên
    en: university student
    partOfSpeech: noun
    pronunciation: 대학쌩
    hanja: 大學生
    hanViet: đại học sinh
    example:
      ko: 제 동생은 이제 대학생이에요.
      vi: Em tôi giờ đã là sinh viên rồi.
      en: My younger brother is a university student now.
  - word: 기사
    vi: tài xế
    en: driver (by trade)
    partOfSpeech: noun
    pronunciation: 기사
    hanja: 技士
    hanViet: kỹ sĩ
    example:
      ko: 남 씨 아버지는 택시 기사예요.
      vi: Bố của Nam là tài xế taxi.
      en: Nam’s father is a taxi driver.
  - word: 어느
    vi: nào
    en: which
    partOfSpeech: determiner
    pronunciation: 어느
    example:
      ko: 민 씨는 어느 나라 사람이에요?
      vi: Minh là người nước nào?
      en: Which country are you from, Minh?
