title: 'Mỗi ngày 25 phút: ôn trước, học mới sau'
topic: How to study
html: |
  <p>Tối Chủ nhật bạn học một mạch năm mươi từ và thấy từ nào cũng thuộc. Đến thứ Tư, mở ra chỉ còn nhớ vài từ. Đó không phải vì trí nhớ bạn kém: thứ gì mới gặp một lần cũng phai rất nhanh. Cách chữa là gặp lại nó vào những ngày khác nhau, mỗi lần cách xa hơn một chút. Người ta gọi đó là <strong>ôn tập ngắt quãng</strong>.</p>
  <h2>Tự nhớ ra, đừng chỉ đọc lại</h2>
  <p>Nhìn “우산: cái ô” mười lần, bạn sẽ thấy quen mắt. Nhưng lúc trời mưa và cần mượn ô, bạn phải tự bật ra từ ấy mà không có gì để nhìn. Vì vậy, hãy luôn che đáp án, nói thành tiếng rồi mới kiểm tra. Vài giây lục tìm trong đầu chính là lúc bạn đang học.</p>
  <h2>Một buổi học 25 phút</h2>
  <ol>
  <li><strong>Mười phút ôn.</strong> Làm những mục đến hạn trước. Hôm nào bận, chỉ cần xong bước này.</li>
  <li><strong>Tám phút học mới.</strong> Năm đến mười từ, hoặc một điểm ngữ pháp. Nghe cách đọc, nhắc lại và đọc cả câu ví dụ. Hãy nhớ theo cụm: 사진을 찍다 (chụp ảnh) dùng được ngay, còn 찍다 đứng một mình thì chưa.</li>
  <li><strong>Năm phút đặt câu.</strong> Viết hai câu có thật về ngày hôm nay của bạn, chẳng hạn 오늘 시장에서 우산을 샀어요.</li>
  <li><strong>Hai phút xem lỗi.</strong> Chọn một câu vừa sai và tự giải thích: nhầm nghĩa, sai patchim hay sai tiểu từ?</li>
  </ol>
  <p>Các con số trên chỉ là gợi ý. Điều đáng giữ là thứ tự, và một giờ học cố định gắn với việc ngày nào bạn cũng làm, như sau bữa trưa hay lúc ngồi xe buýt.</p>
  <h2>Để Hangil xếp lịch ôn</h2>
  <p>Mỗi câu trả lời của bạn được dùng để tính ngày ôn tiếp theo. Từ bạn nhớ sẽ thưa dần, từ bạn quên sẽ sớm quay lại. Mục <strong>Hôm nay</strong> ở trang chủ gom những từ và ngữ pháp đến hạn, nên bạn không phải tự ghi lịch.</p>
  <ul>
  <li><strong>Chấm thẻ thật lòng.</strong> Thẻ ghi nhớ có bốn mức: Quên, Khó, Nhớ, Dễ. Nếu lật thẻ rồi mới thấy “à, biết mà”, hãy chọn Quên.</li>
  <li><strong>Đừng cày một từ.</strong> Trong một ngày, chỉ câu trả lời đầu tiên và lần sai đầu tiên làm thay đổi lịch ôn của từ đó.</li>
  <li><strong>Mở Sổ tay lỗi sai mỗi tuần.</strong> Mục nào sai đến lần thứ hai sẽ vào sổ, và chỉ rời sổ khi bạn trả lời đúng ngay lần đầu trong hai ngày khác nhau sau đó.</li>
  </ul>
  <p>Nếu thích học bằng thẻ giấy, bạn có thể ôn sau một ngày, ba ngày, một tuần rồi một tháng. Thẻ nào quên thì quay về mốc đầu.</p>
  <h2>Khi lỡ nghỉ vài hôm</h2>
  <p>Tăng ca, ốm, về quê: ai cũng có lúc đứt quãng. Đừng học bù ba tiếng trong một tối, cũng đừng làm lại từ bài đầu. Hangil đưa những mục quá hạn lâu nhất lên trước, để phần còn lại cho các ngày sau và tạm ngừng thêm mục mới, trừ khi bạn đã đặt ngày thi. Bạn chỉ cần ngồi vào học như mọi hôm.</p>
  <p>Còn nếu tuần nào bạn cũng ôn không xuể, hãy bớt từ mới. Mỗi từ học hôm nay là thêm vài lượt ôn trong những tuần tới. Nhịp học tốt là nhịp bạn vẫn giữ được vào ngày mệt nhất.</p>
  <h2>In English</h2>
  <p>Study briefly every day. Review what is due, learn a little, write two true sentences and examine one mistake. Recall each answer before you look, and rate flashcards honestly, since Hangil schedules reviews from your answers. After a break, carry on without cramming.</p>
