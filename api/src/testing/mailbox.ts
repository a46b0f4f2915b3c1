import { EventEmitter, once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';

export interface Received {
  to: string;
  from: { name: string; address: string };
  subject: string;
  text: string;
  html: string;
  code: string;
  /** Each header's whole line, by its name in lower case. */
  headers: Record<string, string>;
}

/** A real SMTP server on loopback. Set `refusing` to make it turn mail away. */
export async function openMailbox(options: SMTPServerOptions = {}) {
  const arrivals = new EventEmitter();
  const unread: Received[] = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    ...options,
    onData(stream, session, done) {
      void simpleParser(stream).then(({ from, subject, text, html, headerLines }) => {
        if (mailbox.refusing)
          return done(Object.assign(new Error('Try later'), { responseCode: 451 }));
        const to = session.envelope.rcptTo[0].address;
        unread.push({
          to,
          from: from.value[0],
          subject,
          text,
          html,
          headers: Object.fromEntries(headerLines.map(({ key, line }) => [key, line])),
          code: text.match(/\b\d{6}\b/)?.[0],
        });
        arrivals.emit('mail');
        done();
      });
    },
  });
  // A client that distrusts the certificate hangs up, which is no fault of the server's.
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const mailbox = {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    port: server.server.address().port,
    refusing: false,
    unreadFor: (address: string) => unread.filter(({ to }) => to === address),
    empty: () => void unread.splice(0),
    /** Waits for the oldest unread message to this address. */
    async next(address: string): Promise<Received> {
      while (mailbox.unreadFor(address).length === 0) await once(arrivals, 'mail');
      return unread.splice(
        unread.findIndex(({ to }) => to === address),
        1,
      )[0];
    },
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
  return mailbox;
}
