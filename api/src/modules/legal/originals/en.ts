const contacts = `- Email: {{email}}
- Phone: {{phone}}`;

const terms = `These terms are the agreement between you and {{school}} ("we") for the use of this site. You accept them when you create an account.

# Your account
An account is for one person, and needs an email address that you can read. Keep your password to yourself. If someone else may have it, change it in your profile, which signs out every other device. A child should register with a parent's or guardian's consent.

# The trial and plans
- Registering gives you one free week, once for each email address.
- A plan opens the paid lessons and exams of 1 to 3 languages until its end date.
- A plan does not renew by itself. You are charged only when you place an order and pay it.
- If you buy while a paid plan is running, the new one starts when that one ends.
- You can add a language by paying the difference for the time that remains. The number of languages cannot go down.

# Paying
Prices are in Vietnamese dong, and you see the total before you pay. Depending on what we have switched on, you pay by bank transfer, by MoMo, or by card on Stripe's own page. We never receive or keep your card details. Your plan starts once the payment is confirmed. A transfer with the wrong amount or note waits for our staff to check it.

# Cancelling and refunds
You can cancel at any time under Payment management in your profile, and keep access until the date that you paid for. Cancelling does not refund you. To ask for a refund, contact us with your order's code. A full refund ends the access that the order bought.

# Lessons and scores
The lessons and exams are for your own study. Do not sell them or publish them elsewhere. Automatic marking can be wrong, and a practice score is not an official result or a promise of one.

# The sidewalk and reviews
Anyone can read the sidewalk. What you write stays yours, and you allow us to show it on this site. You can edit or delete it. A review appears once we approve it. Do not post:
- insults, threats or anything unlawful;
- advertising or spam;
- other people's private details, or work that you have no right to share.

Our staff may hide such content, lock a discussion, or suspend a member from writing. A suspended member can still study.

# Leaving
You can delete your account in your profile. It cannot be undone, and what remains of a plan is lost. The privacy policy says what is erased and what stays.

# Changes and questions
The site may close briefly for maintenance. When these terms change, so does the date on this page. You can reach support 24/7, and questions about these terms are answered within 5 to 7 working days.
${contacts}`;

const privacy = `This page says what {{school}} ("we") keeps about you, who can see it, and what you can do about it. We do not sell your data, and the site has no advertising trackers.

# What we keep, and why
- To run your account: your email address, your languages, your logins and your consent to the terms. Your password is kept only as a hash.
- If you give them: your name, birthday, country, phone number, bio, display name and picture.
- To show your progress and choose what to review: your answers, sentences, study history, exam attempts and scores.
- To teach you in a class: your classes, your teacher's marks and comments, and the name, email address and phone number that a roster gives for you.
- To sell you a plan: your orders, payments and plans, with the account name and number or wallet phone that you pay from.
- To run the community: your posts, pictures, comments, likes, reports and review.
- To limit abuse: your network address, for a short time.

We email you verification codes, invitations, receipts, a reminder before a plan ends, and study reminders if you ask for them.

# What everyone can see
Your display name and picture appear beside your posts, comments and approved review, and with your points in the ranking of top learners. You can leave the ranking in your profile. Your email address, full name, birthday, phone number and bio are not public.

# What our staff can see
Teachers can see your exam answers and scores, and the sentences that you send for a comment, with your name and email address. Work that you do while in a class is shown to its teacher, and to no other unless the class is deleted.

You join a class with its code, or a teacher or admin adds you from a roster. Its teacher also sees your progress on its assignments, when you last studied, whether you have a plan, and the class's recent wrong answers without names. You can leave a class at any time; what you handed in stays with its teacher.

Admins can see all of this, and your profile, progress, plans and payments.

# Payments
Your bank, MoMo or Stripe handles a payment under its own privacy policy, and tells us the result. A bank's notice may reach us through SePay. You type a card's details on the provider's page: we never receive or keep them.

# Your voice
In speaking practice, your browser turns speech into text, and may send the audio to its maker to do so: Google for Chrome, Apple for Safari. We receive only the text. The recording that you play back stays on your device. You can refuse the microphone and use everything else.

# On your device
Your browser's local storage holds your login, name and email address, your preferences, your place in a lesson, drafts, and answers that are not sent yet. On a shared device, log out when you finish.

# How long we keep it
Account and contract records are kept for at least 7 years. If you delete your account sooner:
- Your profile, picture, study history, exam attempts, likes and review are erased at once. A backup made earlier holds them until that backup is removed.
- Orders, payments and plan records stay for at least 7 years.
- Your posts and comments stay with no author. Delete them first if you want them gone.
- A coded form of your email address stays, so that the trial is given only once.
- Our audit log keeps who changed your account and when, without your details. If you were a teacher or an admin, your full name stays beside the changes that you made.

# Your rights
In your profile you can correct your details, download your data, sign out everywhere and delete your account. For any other request about your data, contact us. We answer within 72 hours.
${contacts}`;

const services = `{{school}} teaches in your phone's or computer's browser, with nothing to install, in Vietnamese, English or Korean.

# Study
- Courses that lead you through lessons, words, grammar and exams in order.
- Vocabulary and grammar with flashcards, short rounds, and tests that let you retry what you missed.
- Sentence writing, and speaking practice in browsers that recognise speech.
- A daily review of what you are about to forget, a notebook of your mistakes, and a page of your progress.

If your connection drops during a lesson, your answers wait on the device and are sent when it returns.

# Practice exams
Take an exam against the clock or at your own pace. Answers are saved as you go, and the result shows your score and the right answers.

# The sidewalk
Ask questions, share what you learn and read our articles. Anyone can read it, and every member can write, with or without a plan.

# Plans
Content marked Free is open to everyone with an account. The rest needs a plan for its language, and your first week is free. A plan covers 1 to 3 languages, does not renew by itself, and can be cancelled at any time. Checkout shows which of bank transfer, MoMo and card you can pay by.

# Support
You can reach support 24/7. Requests about your data are answered within 72 hours, and questions about the terms within 5 to 7 working days.
${contacts}`;

export const en = { terms, privacy, services };
