import { resources } from '@hangil/shared/resources';
import { crudRoutes } from '../../http/crud';
import { type Route, route } from '../../http/route';
import { recordChange } from '../audit/service';
import { presentAccount } from '../billing/account-service';
import { endLogin } from '../users/login-service';
import { findUser } from '../users/service';
import { logIn } from './authentication-service';
import { resumeRegistration, verifyByHand } from './handover-service';
import { acceptInvitation, inviteAgain, inviteeOf } from './invitation-service';
import { resetPassword, sendResetCode, verifyResetCode } from './password-reset-service';
import {
  completeRegistration,
  resendRegistrationCode,
  startRegistration,
} from './registration-service';
import { registrationsResource } from './registrations-resource';

const DONE = { success: true } as const;

export const authRoutes: Route[] = [
  route('POST /auth/login', ({ ctx, body, requestedLanguage }) =>
    logIn(ctx, body, requestedLanguage),
  ),

  route('POST /auth/logout', async ({ caller }) => {
    await endLogin(caller.loginId);
    return DONE;
  }),

  route('GET /auth/user-info', async ({ ctx, caller }) =>
    presentAccount(ctx, await findUser(caller.id)),
  ),

  route('POST /auth/send-registration-otp', ({ ctx, body, requestedLanguage }) =>
    startRegistration(ctx, body, requestedLanguage),
  ),

  route('POST /auth/resend-registration-otp', ({ ctx, body, requestedLanguage }) =>
    resendRegistrationCode(ctx, body, requestedLanguage),
  ),

  route('POST /auth/verify-registration-otp', ({ ctx, body, requestedLanguage }) =>
    completeRegistration(ctx, body, requestedLanguage),
  ),

  route('POST /auth/forgot-password', ({ ctx, body, requestedLanguage }) =>
    sendResetCode(ctx, body.email, requestedLanguage),
  ),

  route('POST /auth/verify-reset-otp', ({ ctx, body }) => verifyResetCode(ctx, body)),

  route('POST /auth/reset-password', async ({ ctx, body }) => {
    await resetPassword(ctx, body);
    return DONE;
  }),

  route('POST /auth/resume-registration', async ({ ctx, body }) => ({
    session: await resumeRegistration(ctx, body),
  })),

  route('POST /auth/read-invitation', async ({ ctx, body }) => {
    const { email, fullName, learningLanguage } = await inviteeOf(ctx, body.token);
    return { email, fullName, language: learningLanguage };
  }),

  route('POST /auth/accept-invitation', ({ ctx, body, requestedLanguage }) =>
    acceptInvitation(ctx, body, requestedLanguage),
  ),

  route('POST /admin/users/{id}/invitation', ({ ctx, caller, params, body }) =>
    inviteAgain(ctx, caller, params.id, body),
  ),

  route('POST /admin/registrations/{id}/verification', ({ ctx, caller, params, body }) =>
    verifyByHand(ctx, caller, params.id, body.reference),
  ),

  ...crudRoutes('registrations', resources.registrations, registrationsResource, recordChange),
];
