export { FeedPage } from './feed/feed-page';
export { NotificationsPage } from './notifications-page';
export { PostPage } from './post/post-page';
