// A session in the store is a hash. Each write gives it a new `version`, which is a UUID.
// A change of one field also leaves a numbered step, so that a replica need not read every subscription again.
import { IDLE_EXPIRY_MS } from "../http/sessions.ts";

/**
 * Takes the version that a replica knows, and gives fields and values in turn: nothing if the record still has that version,
 * `since` and the changed fields if its steps lead back to it, and otherwise all. A removed field has an empty value.
 */
export const READ = `
redis.call('PEXPIRE', KEYS[1], ${IDLE_EXPIRY_MS})
local version, last = unpack(redis.call('HMGET', KEYS[1], 'version', 'last'))
if version == ARGV[1] then return false end
local changed = { 'since', ARGV[1], 'version', version, 'last', last }
for number = tonumber(last) or 0, 1, -1 do
  local before, after, field = string.match(redis.call('HGET', KEYS[1], 'step ' .. number) or '', '^(%S+) (%S+) (.*)$')
  if after ~= version then break end
  table.insert(changed, field)
  table.insert(changed, redis.call('HGET', KEYS[1], field) or '')
  if before == ARGV[1] then return changed end
  version = before
end
return redis.call('HGETALL', KEYS[1])`;

/**
 * Takes the new version, a field and its value. An empty value removes the field. No limit counts steps or ended sessions,
 * so steps are at most half of a record, and an ended one keeps only the mark.
 */
export const CHANGE = `
if ARGV[2] == 'ended' then redis.call('DEL', KEYS[1]) end
local before = redis.call('HGET', KEYS[1], 'version')
redis.call('HSET', KEYS[1], 'version', ARGV[1])
if ARGV[3] == '' then redis.call('HDEL', KEYS[1], ARGV[2]) else redis.call('HSET', KEYS[1], ARGV[2], ARGV[3]) end
if before then
  local last, dropped = redis.call('HINCRBY', KEYS[1], 'last', 1), redis.call('HINCRBY', KEYS[1], 'dropped', 0)
  redis.call('HSET', KEYS[1], 'step ' .. last, before .. ' ' .. ARGV[1] .. ' ' .. ARGV[2])
  while 2 * (last - dropped) > redis.call('HLEN', KEYS[1]) do
    dropped = redis.call('HINCRBY', KEYS[1], 'dropped', 1)
    redis.call('HDEL', KEYS[1], 'step ' .. dropped)
  end
end
redis.call('PEXPIRE', KEYS[1], ${IDLE_EXPIRY_MS})`;

/** Takes the new version, a copy's number of changes, and its fields and values in turn. A record that is as new stays. */
export const PUT = `
local ended, handshake, last = unpack(redis.call('HMGET', KEYS[1], 'ended', 'handshake', 'last'))
if ended or (handshake and (tonumber(last) or 0) >= tonumber(ARGV[2])) then return end
if handshake then redis.call('DEL', KEYS[1]) end
redis.call('HSET', KEYS[1], 'version', ARGV[1], 'last', ARGV[2], 'dropped', ARGV[2])
for at = 3, #ARGV, 2 do redis.call('HSET', KEYS[1], ARGV[at], ARGV[at + 1]) end
redis.call('PEXPIRE', KEYS[1], ${IDLE_EXPIRY_MS})`;
