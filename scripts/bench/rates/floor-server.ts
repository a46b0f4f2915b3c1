// The least that a server on this stack can do for a request: check a token and make one query.
import { createSecretKey } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { portOf } from '@hangil/api/platform/database/embedded/keeper-protocol';
import express from 'express';
import jwt from 'jsonwebtoken';
import mongoose, { Schema } from 'mongoose';
import * as z from 'zod';

const { URI, SECRET } = z.object({ URI: z.string(), SECRET: z.string() }).parse(process.env);
const key = createSecretKey(Buffer.from(SECRET));

await mongoose.connect(URI, { writeConcern: { w: 'majority' } });
const Word = mongoose.model('words', new Schema({ groupId: Schema.Types.ObjectId }), 'words');
const Note = mongoose.model('floor', new Schema({ value: Number }), 'floor');

const app = express()
  .set('etag', false)
  .use((req, _res, next) => {
    jwt.verify(req.get('Authorization')?.slice('Bearer '.length) ?? '', key);
    next();
  })
  .get('/words/:id', async (req, res) => {
    res.json(await Word.findById(req.params.id).lean().orFail());
  })
  .get('/groups/:id', async (req, res) => {
    res.json(await Word.find({ groupId: req.params.id }).limit(50).lean().orFail());
  })
  .put('/notes/:id', express.json(), async (req, res) => {
    const { modifiedCount } = await Note.updateOne(
      { _id: req.params.id },
      { value: req.body.value },
    );
    res.status(modifiedCount === 1 ? 200 : 409).json({ modifiedCount });
  });

const server = createServer(app);
await once(server.listen(0, '127.0.0.1'), 'listening');
console.log(`http://127.0.0.1:${portOf(server)}/`);
