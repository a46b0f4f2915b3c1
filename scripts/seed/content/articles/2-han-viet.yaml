title: Dùng âm Hán Việt để học từ tiếng Hàn
topic: How to study
html: |
  <p>Hãy đọc to ba từ này: 준비, 결혼, 동의. Nếu bạn nghe ra “chuẩn bị”, “kết hôn”, “đồng ý” thì bạn vừa dùng một lợi thế lớn của người Việt. Tiếng Hàn và tiếng Việt đều mượn rất nhiều từ gốc Hán, mỗi bên đọc theo cách của mình. Bạn không cần biết viết chữ Hán, chỉ cần nối âm Hàn với âm Hán Việt đã có sẵn trong đầu.</p>
  <h2>Học một âm tiết, hiểu cả họ từ</h2>
  <p>Mỗi chữ Hán ứng với một âm tiết Hangul. Biết 학 là “học”, bạn có 학생 (học sinh), 대학 (đại học), 학기 (học kỳ), 입학 (nhập học). Biết 국 là “quốc”, bạn có thêm 한국 (Hàn Quốc), 국가 (quốc gia), 외국 (ngoại quốc). Gặp từ mới, hãy tách từng âm tiết và tự hỏi mình đã thấy nó ở đâu.</p>
  <h2>Những cặp âm hay đi cùng nhau</h2>
  <p>Âm cuối là phần đều đặn nhất, nên bạn hãy bắt đầu từ patchim:</p>
  <ul>
  <li><strong>-c, -ch thành ㄱ:</strong> quốc 국, học 학, bách 백.</li>
  <li><strong>-t thành ㄹ:</strong> nhật 일, phát 발, xuất 출. Vậy “xuất phát” là 출발.</li>
  <li><strong>-p thành ㅂ:</strong> pháp 법, thập 십, nghiệp 업.</li>
  <li><strong>-m thành ㅁ, -n thành ㄴ:</strong> tam 삼, tâm 심; an 안, văn 문.</li>
  <li><strong>-ng, -nh thành ㅇ:</strong> trung 중, sinh 생, bệnh 병.</li>
  </ul>
  <p>Âm đầu kém đều hơn, nhưng vẫn có vài xu hướng:</p>
  <ul>
  <li><strong>h thường là ㅎ:</strong> hóa 화, hôn 혼.</li>
  <li><strong>ph thường là ㅂ hoặc ㅍ:</strong> phương 방, phẩm 품.</li>
  <li><strong>v thường là ㅁ, hoặc mất hẳn:</strong> vật 물, vạn 만; viện 원.</li>
  <li><strong>ng thường mất:</strong> ngữ 어, ngoại 외, ngân 은.</li>
  </ul>
  <p>Đây là manh mối để đoán, không phải công thức. Tiếng Hàn chuẩn không có thanh điệu, nên nhiều chữ khác nhau trùng âm: 사 là “sư” trong 의사 (bác sĩ), là “xã” trong 회사 (công ty), và cũng là “tứ”, số bốn.</p>
  <h2>Coi chừng những từ quen mà lạ</h2>
  <p>Âm Hán Việt cho biết cách đọc, chưa chắc đã cho biết nghĩa:</p>
  <ul>
  <li><strong>공부</strong> (工夫, công phu) là việc học, không phải sự tỉ mỉ.</li>
  <li><strong>박사</strong> (博士, bác sĩ) là tiến sĩ. Người khám bệnh là 의사.</li>
  <li><strong>곤란</strong> (困難, khốn nạn) là khó khăn, khó xử, hoàn toàn không phải lời mắng.</li>
  <li><strong>표정</strong> (表情, biểu tình) là nét mặt.</li>
  <li><strong>입구</strong> (入口, nhập khẩu) là lối vào, chẳng liên quan đến mua bán hàng hóa.</li>
  </ul>
  <p>Cũng đừng cố tìm gốc Hán cho mọi từ: 사람 (người) và 하늘 (bầu trời) là từ thuần Hàn.</p>
  <h2>Ba bước với mỗi từ mới</h2>
  <ol>
  <li><strong>Đoán</strong> âm Hán Việt và nghĩa. Thử ngay với 안심 và 동물.</li>
  <li><strong>Kiểm tra</strong> bằng câu ví dụ. Hai từ vừa rồi là “an tâm” và “động vật”. Trên Hangil, thẻ của từ gốc Hán hiện từng chữ kèm âm Hán Việt, lời nhắc dễ nhầm nếu có, và những từ cùng gốc mà bạn mở được.</li>
  <li><strong>Nghe rồi nói theo</strong>, đừng đọc bằng giọng Hán Việt. 학생 đọc là [학쌩], còn 입학 đọc là [이팍].</li>
  </ol>
  <p>Tối nay, bạn hãy chọn một âm tiết đã biết, viết nó ra giữa trang giấy rồi thêm dần những từ cùng gốc mà bạn gặp trong tuần.</p>
  <h2>In English</h2>
  <p>Korean and Vietnamese share many words of Chinese origin. Final consonants correspond most regularly: Vietnamese -c, -t and -p match ㄱ, ㄹ and ㅂ. Use the Hán-Việt reading to guess and to group words, then check the meaning and the sound: 박사 reads as bác sĩ, a physician, but means the holder of a doctorate.</p>
