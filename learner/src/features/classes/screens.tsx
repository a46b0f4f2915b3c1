export { ClassesPage } from './classes-page';
export { JoinPage } from './join-page';
