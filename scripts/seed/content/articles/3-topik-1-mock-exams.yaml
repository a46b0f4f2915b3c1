title: Ôn TOPIK I bằng đề thi thử sao cho đáng công
topic: TOPIK
html: |
  <p>Làm hết đề này sang đề khác mà điểm vẫn đứng yên là chuyện dễ gặp. Đề thi thử giống cái cân: nó cho biết bạn đang ở đâu, còn điểm có lên hay không là nhờ những gì bạn làm giữa hai lần thi.</p>
  <h2>Biết mình sắp thi gì</h2>
  <p>TOPIK I có hai phần, đều là trắc nghiệm bốn lựa chọn, không có phần viết:</p>
  <ul>
  <li><strong>Nghe (듣기):</strong> 30 câu, 40 phút, 100 điểm.</li>
  <li><strong>Đọc (읽기):</strong> 40 câu, 60 phút, 100 điểm.</li>
  </ul>
  <p>Cấp độ tính theo tổng điểm: từ 80 là cấp 1, từ 140 là cấp 2. Điểm của các câu không bằng nhau, và vài câu có thể dùng chung một đoạn văn hay bài nghe. Cấu trúc đề có thể thay đổi, nên bạn hãy xem thông báo chính thức của đợt thi mình đăng ký.</p>
  <h2>Lần đầu: làm như thi thật</h2>
  <p>Dành trọn 100 phút, tắt thông báo và cất từ điển. Trên Hangil, hãy chọn làm bài có tính giờ và kiểm tra âm thanh trước khi bắt đầu. Hangil không giới hạn số lần nghe, nhưng trong phòng thi bạn không thể bấm nghe lại, nên hãy tự giữ kỷ luật. Nếu đề không có bản ghi âm, máy của bạn sẽ đọc lời thoại; khi đó bạn nên luyện nghe thêm giọng người thật.</p>
  <p>Ghi ra giấy số của những câu phải đoán. Đoán trúng vẫn là chưa biết, và bảng điểm không cho bạn thấy điều đó.</p>
  <h2>Chữa đề kỹ hơn làm đề</h2>
  <p>Trang kết quả cho bạn cấp độ ước tính, các câu sai và mục <strong>Thế mạnh theo dạng câu hỏi</strong>. Cấp độ ấy chỉ để tham khảo. Với từng câu sai hoặc phải đoán, hãy tìm đúng nguyên nhân:</p>
  <ol>
  <li><strong>Thiếu từ hoặc ngữ pháp.</strong> Chép cả câu, tra nghĩa rồi đặt một câu của riêng bạn.</li>
  <li><strong>Nhìn thì hiểu, nghe không ra.</strong> Thường là do nối âm, biến âm: 한국어 nghe thành [한구거]. Hãy nghe lại và nhắc theo từng câu.</li>
  <li><strong>Hiểu mà vẫn chọn nhầm.</strong> Tìm chi tiết làm lựa chọn ấy sai: ai làm, lúc nào, có 안 hay 못 không. Một lựa chọn lặp lại từ trong bài chưa chắc đã đúng.</li>
  <li><strong>Không kịp giờ.</strong> Phần đọc có trung bình một phút rưỡi cho mỗi câu. Hãy làm câu ngắn nhanh hơn để dành giờ cho đoạn văn dài.</li>
  </ol>
  <p>Câu trả lời sai được đưa vào <strong>Sổ tay lỗi sai</strong> để bạn làm lại trước khi xem đáp án. Câu bỏ trống không vào sổ, nên bạn nhớ xem chúng ở trang kết quả.</p>
  <h2>Gợi ý cho bốn tuần cuối</h2>
  <p>Lịch này dành cho bạn đã học gần hết chương trình sơ cấp.</p>
  <ul>
  <li><strong>Tuần 1:</strong> làm một đề có tính giờ, chữa kỹ, chọn ra hai dạng câu yếu nhất.</li>
  <li><strong>Tuần 2:</strong> luyện hai dạng ấy, không tính giờ. Ngày nào cũng ôn từ và nghe một chút.</li>
  <li><strong>Tuần 3:</strong> làm một đề chưa từng gặp. Làm lại đề cũ thì điểm sẽ cao hơn sức thật, vì bạn đã nhớ đáp án.</li>
  <li><strong>Tuần 4:</strong> ngừng học mới, làm lại câu sai và ngủ đủ.</li>
  </ul>
  <p>Nếu bạn chọn một khóa học và đặt ngày thi, Hangil sẽ chia bài theo số ngày còn lại, dành tuần cuối để ôn khi còn đủ thời gian. Kế hoạch hằng ngày không gồm đề thi, nên bạn hãy tự hẹn buổi thi thử.</p>
  <h2>In English</h2>
  <p>TOPIK I has 30 listening and 40 reading questions, for 200 points. Level 1 starts at 80 and level 2 at 140; check the official notice for changes. Sit a timed mock, find the cause of every miss or guess, practise your weakest question types, then try an unseen paper.</p>
