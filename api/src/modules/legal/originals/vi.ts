const contacts = `- Email: {{email}}
- Điện thoại: {{phone}}`;

const terms = `Các điều khoản này là thỏa thuận giữa bạn và {{school}} ("chúng tôi") về việc sử dụng trang web. Khi tạo tài khoản, bạn đồng ý với các điều khoản này.

# Tài khoản của bạn
Mỗi tài khoản dành cho một người và cần một địa chỉ email bạn đang dùng. Hãy giữ kín mật khẩu. Nếu nghi có người khác biết, hãy đổi mật khẩu trong Hồ sơ; mọi thiết bị khác sẽ bị đăng xuất. Trẻ em cần có sự đồng ý của cha mẹ hoặc người giám hộ khi đăng ký.

# Học thử và gói học
- Khi đăng ký, bạn được học miễn phí một tuần. Mỗi địa chỉ email chỉ được học thử một lần.
- Gói học mở các bài học và đề thi trả phí của 1 đến 3 ngôn ngữ cho đến ngày hết hạn.
- Gói học không tự động gia hạn. Bạn chỉ mất phí khi tự đặt mua và thanh toán.
- Nếu bạn mua thêm khi gói trả phí còn hạn, gói mới sẽ bắt đầu khi gói đó kết thúc.
- Bạn có thể thêm ngôn ngữ bằng cách trả phần chênh lệch cho thời gian còn lại. Không thể giảm số ngôn ngữ.

# Thanh toán
Giá được tính bằng đồng Việt Nam và tổng tiền luôn hiện trước khi bạn trả. Tùy phương thức đang được mở, bạn có thể chuyển khoản ngân hàng, dùng ví MoMo hoặc trả bằng thẻ trên trang của Stripe. Chúng tôi không nhận và không lưu thông tin thẻ. Gói học có hiệu lực sau khi thanh toán được xác nhận. Khoản chuyển sai số tiền hoặc sai nội dung sẽ chờ nhân viên kiểm tra.

# Hủy gói và hoàn tiền
Bạn có thể hủy bất cứ lúc nào ở mục Quản lý thanh toán trong Hồ sơ và vẫn được học đến hết thời hạn đã trả. Hủy gói không đồng nghĩa với hoàn tiền. Để đề nghị hoàn tiền, hãy liên hệ với chúng tôi kèm mã đơn hàng. Khi được hoàn toàn bộ tiền, quyền học của đơn hàng đó sẽ chấm dứt.

# Bài học và điểm số
Bài học và đề thi chỉ dành cho việc học của riêng bạn. Không bán lại hay đăng tải ở nơi khác. Việc chấm tự động có thể sai sót; điểm thi thử không phải kết quả chính thức và không bảo đảm kết quả thi thật.

# Vỉa hè và đánh giá
Ai cũng có thể đọc Vỉa hè. Nội dung bạn viết vẫn thuộc về bạn, và bạn cho phép chúng tôi hiển thị trên trang web này. Bạn có thể sửa hoặc xóa nội dung đó. Đánh giá chỉ xuất hiện sau khi được duyệt. Không đăng:
- lời xúc phạm, đe dọa hoặc nội dung trái pháp luật;
- quảng cáo hoặc tin rác;
- thông tin riêng tư của người khác, hoặc tác phẩm bạn không có quyền chia sẻ.

Chúng tôi có thể ẩn nội dung vi phạm, khóa thảo luận hoặc tạm ngừng quyền đăng bài. Thành viên bị tạm ngừng vẫn học bình thường.

# Ngừng sử dụng
Bạn có thể xóa tài khoản trong Hồ sơ. Việc này không thể hoàn tác và thời gian còn lại của gói học sẽ mất. Chính sách bảo mật nêu rõ dữ liệu nào bị xóa, dữ liệu nào được giữ lại.

# Thay đổi và giải đáp
Trang web có thể tạm đóng để bảo trì. Khi điều khoản thay đổi, ngày cập nhật trên trang này cũng thay đổi. Chúng tôi tiếp nhận yêu cầu hỗ trợ 24/7 và trả lời thắc mắc về điều khoản trong vòng 5 đến 7 ngày làm việc.
${contacts}`;

const privacy = `Trang này cho biết {{school}} ("chúng tôi") lưu những gì về bạn, ai xem được và bạn có những quyền gì. Chúng tôi không bán dữ liệu của bạn, và trang web không có công cụ theo dõi quảng cáo.

# Chúng tôi lưu gì và để làm gì
- Để vận hành tài khoản: email, ngôn ngữ, các phiên đăng nhập và việc bạn đồng ý với điều khoản. Mật khẩu chỉ được lưu ở dạng băm.
- Nếu bạn cung cấp: họ tên, ngày sinh, quốc gia, số điện thoại, phần giới thiệu, tên hiển thị và ảnh đại diện.
- Để theo dõi tiến độ và chọn bài ôn: câu trả lời, câu bạn viết, lịch sử học, bài thi và điểm số.
- Để dạy bạn trong lớp: các lớp của bạn, điểm và nhận xét của giáo viên, cùng họ tên, email và số điện thoại của bạn trong danh sách lớp.
- Để cung cấp gói học: đơn hàng, khoản thanh toán và gói học, kèm tên và số tài khoản hoặc số ví bạn dùng để trả.
- Để vận hành cộng đồng: bài đăng, hình ảnh, bình luận, lượt thích, báo cáo và đánh giá của bạn.
- Để ngăn lạm dụng: địa chỉ IP của bạn, trong thời gian ngắn.

Chúng tôi gửi email cho bạn để cấp mã xác thực, gửi lời mời, gửi biên nhận, nhắc khi gói học sắp hết hạn và nhắc học nếu bạn yêu cầu.

# Những gì mọi người xem được
Tên hiển thị và ảnh đại diện xuất hiện cạnh bài đăng, bình luận, đánh giá đã duyệt của bạn, và cùng điểm của bạn trên bảng xếp hạng. Bạn có thể rời bảng xếp hạng trong Hồ sơ. Email, họ tên, ngày sinh, số điện thoại và phần giới thiệu không được công khai.

# Những gì nhà trường xem được
Giáo viên xem được bài thi, điểm số và những câu bạn gửi để xin nhận xét, kèm tên và email của bạn. Bài bạn làm khi đang ở trong một lớp chỉ hiện với giáo viên của lớp đó, trừ khi lớp bị xóa.

Bạn vào lớp bằng mã lớp, hoặc được giáo viên hay quản trị viên thêm từ danh sách. Giáo viên của lớp còn xem được tiến độ làm bài được giao, lần học gần nhất, việc bạn có gói học hay không, và các câu trả lời sai gần đây của cả lớp (không kèm tên). Bạn có thể rời lớp bất cứ lúc nào; giáo viên vẫn xem được những bài bạn đã nộp.

Quản trị viên xem được tất cả những thông tin trên, cùng hồ sơ, tiến độ, gói học và các khoản thanh toán của bạn.

# Thanh toán
Ngân hàng của bạn, MoMo hoặc Stripe xử lý thanh toán theo chính sách bảo mật của họ và báo kết quả cho chúng tôi. Thông báo của ngân hàng có thể được chuyển qua SePay. Bạn nhập thông tin thẻ trên trang của nhà cung cấp; chúng tôi không nhận và không lưu thông tin này.

# Giọng nói của bạn
Khi luyện nói, trình duyệt chuyển giọng nói thành chữ và có thể gửi âm thanh đến hãng làm ra trình duyệt: Google với Chrome, Apple với Safari. Chúng tôi chỉ nhận phần chữ. Bản ghi âm để bạn nghe lại chỉ nằm trên thiết bị của bạn. Bạn có thể từ chối quyền dùng micro mà vẫn dùng được mọi tính năng khác.

# Trên thiết bị của bạn
Bộ nhớ cục bộ của trình duyệt lưu phiên đăng nhập, tên và email, các tùy chọn, chỗ đang học dở, bản nháp và những câu trả lời chưa gửi. Nếu dùng chung thiết bị, hãy đăng xuất khi học xong.

# Thời gian lưu trữ
Dữ liệu tài khoản và hợp đồng được lưu ít nhất 7 năm. Nếu bạn xóa tài khoản sớm hơn:
- Hồ sơ, ảnh đại diện, lịch sử học, bài thi, lượt thích và đánh giá bị xóa ngay. Bản sao lưu tạo trước đó vẫn chứa các dữ liệu này cho đến khi được hủy.
- Đơn hàng, khoản thanh toán và lịch sử gói học vẫn được giữ ít nhất 7 năm.
- Bài đăng và bình luận vẫn còn nhưng không có tên tác giả. Nếu không muốn giữ, hãy xóa chúng trước.
- Một dạng mã hóa của email được giữ lại để mỗi địa chỉ chỉ học thử một lần.
- Nhật ký thay đổi vẫn ghi ai đã sửa tài khoản của bạn và vào lúc nào, nhưng không còn thông tin của bạn. Nếu bạn từng là giáo viên hoặc quản trị viên, họ tên của bạn vẫn được giữ bên cạnh những thay đổi bạn đã thực hiện.

# Quyền của bạn
Trong Hồ sơ, bạn có thể sửa thông tin, tải dữ liệu của mình, đăng xuất khỏi mọi thiết bị và xóa tài khoản. Với các yêu cầu khác về dữ liệu, hãy liên hệ với chúng tôi. Chúng tôi trả lời trong vòng 72 giờ.
${contacts}`;

const services = `Với {{school}}, bạn học ngay trên trình duyệt của điện thoại hoặc máy tính, không cần cài đặt, bằng giao diện tiếng Việt, tiếng Anh hoặc tiếng Hàn.

# Học tập
- Khóa học dẫn bạn lần lượt qua bài giảng, từ vựng, ngữ pháp và đề thi.
- Học từ vựng và ngữ pháp bằng thẻ ghi nhớ, các lượt học ngắn và bài kiểm tra cho phép làm lại câu sai.
- Luyện viết câu, và luyện nói trên trình duyệt có nhận dạng giọng nói.
- Ôn mỗi ngày những gì bạn sắp quên, kèm sổ lỗi sai và trang theo dõi tiến độ.

Nếu mất mạng giữa bài học, câu trả lời được giữ trên thiết bị và tự gửi khi có mạng trở lại.

# Đề thi thử
Làm bài có tính giờ hoặc theo tốc độ của riêng bạn. Bài làm được lưu liên tục, và trang kết quả cho biết điểm cùng đáp án.

# Vỉa hè
Nơi đặt câu hỏi, chia sẻ điều học được và đọc bài viết của nhà trường. Ai cũng đọc được, và mọi thành viên đều có thể đăng bài dù có gói học hay không.

# Gói học
Nội dung có nhãn Miễn phí dành cho mọi tài khoản. Phần còn lại cần gói học của ngôn ngữ tương ứng, và tuần đầu tiên được miễn phí. Mỗi gói gồm 1 đến 3 ngôn ngữ, không tự động gia hạn và có thể hủy bất cứ lúc nào. Trang thanh toán cho biết phương thức đang mở: chuyển khoản, MoMo hoặc thẻ.

# Hỗ trợ
Chúng tôi tiếp nhận yêu cầu hỗ trợ 24/7. Yêu cầu về dữ liệu được trả lời trong vòng 72 giờ, thắc mắc về điều khoản trong vòng 5 đến 7 ngày làm việc.
${contacts}`;

export const vi = { terms, privacy, services };
