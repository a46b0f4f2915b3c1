// For mongosh, as the health check: starts the replica set once, and passes when it takes writes.
const admin = db.getSiblingDB('admin');
admin.auth(process.env.MONGO_INITDB_ROOT_USERNAME, process.env.MONGO_INITDB_ROOT_PASSWORD);
try {
  admin.runCommand({ replSetGetStatus: 1 });
} catch (error) {
  if (error.codeName !== 'NotYetInitialized') throw error;
  // With no configuration, the one member takes the container's host name.
  admin.runCommand({ replSetInitiate: {} });
}
quit(admin.hello().isWritablePrimary ? 0 : 1);
