export { CoursePage } from './course-page';
export { CoursesPage } from './courses-page';
export { LessonPage } from './lesson-page';
