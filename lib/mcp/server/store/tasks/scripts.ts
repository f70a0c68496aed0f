import { REPLICATION_ID } from "../confirmations.ts";

// A task's record is one hash. Each change to it is one script, and may be sent again if its reply was lost.

/** Every script begins with this, and finds its own arguments in `args`. */
const COMMON = `
local task, expiries, sizes, usage, id = KEYS[1], ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local args = cjson.decode(ARGV[5])
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local function integer(number) return string.format('%d', number) end
local function get(field) return redis.call('HGET', task, field) end
local function set(...) redis.call('HSET', task, 'updatedAt', integer(now), ...) end
local function keep(ms)
  redis.call('PEXPIRE', task, integer(ms))
  redis.call('ZADD', expiries, integer(now + ms), task)
end

local function used(caller)
  local counts = redis.call('HMGET', usage, 'tasks', 'bytes', 'tasks' .. caller, 'bytes' .. caller)
  for at = 1, 4 do counts[at] = tonumber(counts[at] or 0) end
  return counts
end
local function count(caller, tasks, bytes)
  for _, whose in ipairs({ '', caller }) do
    redis.call('HINCRBY', usage, 'bytes' .. whose, integer(bytes))
    if redis.call('HINCRBY', usage, 'tasks' .. whose, integer(tasks)) <= 0 then
      redis.call('HDEL', usage, 'tasks' .. whose, 'bytes' .. whose)
    end
  end
end
local function held(key)
  local caller, bytes = string.match(redis.call('HGET', sizes, key) or '', '^(%S+) (%d+)$')
  return caller, tonumber(bytes or 0)
end
local function grow(more, bounds)
  local caller, bytes = held(task)
  if not caller then return true end
  local counts = used(caller)
  if bounds and more > 0 and (counts[2] + more > bounds[2] or counts[4] + more > bounds[4]) then return false end
  count(caller, 0, more)
  redis.call('HSET', sizes, task, caller .. ' ' .. integer(bytes + more))
  return true
end
local function drop(key)
  local caller, bytes = held(key)
  if caller then count(caller, -1, -bytes) end
  redis.call('HDEL', sizes, key)
  redis.call('ZREM', expiries, key)
  redis.call('DEL', key)
end

local function isOpen() return get('head') and not get('status') end
local function isMine() return isOpen() and get('runner') == args.runner and tonumber(get('attempt')) == args.attempt end
local function tell(kind, value)
  local runner = get('runner')
  if not runner then return end
  redis.call('XADD', runner, '*', 'run', id .. ' ' .. get('attempt'), kind, value)
  redis.call('PEXPIRE', runner, 3600000)
end
local function withdrawQuestions()
  for _, field in ipairs(redis.call('HKEYS', task)) do
    if string.sub(field, 1, 2) == 'q:' then redis.call('HDEL', task, field) end
  end
end
local function finish(status, text, bounds)
  local _, bytes = held(task)
  if not grow(#text - bytes, bounds) then return false end
  withdrawQuestions()
  set('status', status, 'text', text)
  keep(args.keepMs)
  return true
end
local function finishAs(ending) return finish(ending.status, ending.text) end
`;

const script = (body: string): string => COMMON + body;

/** Gives the place in `bounds` of the limit that has been reached, or else minus the caller's count. ARGV[6] is the head. */
export const ADD = script(`${REPLICATION_ID}
for _, key in ipairs(redis.call('ZRANGEBYSCORE', expiries, 0, integer(now), 'LIMIT', 0, 100)) do drop(key) end
local counts = used(args.caller)
for _, at in ipairs(args.order) do
  if counts[at + 1] >= args.bounds[at + 1] then return at end
end
count(args.caller, 1, args.bytes)
redis.call('HSET', sizes, task, args.caller .. ' ' .. integer(args.bytes))
set('head', ARGV[6], 'history', history, 'addedAt', integer(now))
keep(args.openMs)
return -1 - counts[3]`);

/** A record whose job never came, or is gone, would otherwise stay `working` for ever. */
export const READ = script(`
if isOpen() and now - get('addedAt') > args.patienceMs and redis.call('EXISTS', args.job) == 0 then
  tell('cancel', '')
  finishAs(args.lost)
end
return redis.call('HGETALL', task)`);

/**
 * Gives the number of this attempt, or 0 if the task must not run, or its status if it has ended with no run to log that.
 * A store that has restarted or failed over may have forgotten that a task began, so after that only a repeatable one runs.
 */
export const CLAIM = script(`${REPLICATION_ID}
if not isOpen() then return not get('attempt') and get('status') or 0 end
local mayHaveRun = get('begun') or get('history') ~= history
local deaths = redis.call('HINCRBY', task, 'deaths', (get('begun') and get('runner')) and 1 or 0)
if get('runner') ~= args.runner then tell('cancel', '') end
if get('cancelled') then
  finishAs(args.cancelled)
elseif (mayHaveRun and not args.isRepeatable) or deaths > args.mostDeaths then
  finishAs(args.lost)
else
  withdrawQuestions()
  set('runner', args.runner, 'asked', 0)
  keep(args.openMs)
  return redis.call('HINCRBY', task, 'attempt', 1)
end
return get('status')`);

export const BEGIN = script(`
if not isMine() then return 0 end
set('begun', 1)
return 1`);

export const PROGRESS = script(`
if isMine() then set('progress', ARGV[6]) end`);

/** From ARGV[6] on come keys and questions. Gives 0 if there is no room. */
export const ASK = script(`
if not isMine() or tonumber(get('asked') or 0) >= args.round then return 1 end
if not grow(args.bytes, args.bounds) then return 0 end
for at = 6, #ARGV, 2 do set('q:' .. ARGV[at], ARGV[at + 1]) end
set('asked', args.round)
keep(args.openMs)
return 1`);

/** From ARGV[6] on come keys, each with the message that answers it. */
export const ANSWER = script(`
for at = 6, #ARGV, 2 do
  if isOpen() and redis.call('HDEL', task, 'q:' .. ARGV[at]) == 1 then
    set()
    tell('responses', ARGV[at + 1])
  end
end`);

/** A task that is running is ended by its replica, which knows whether the cancellation came in time. */
export const CANCEL = script(`
if not isOpen() or get('cancelled') then return end
set('cancelled', 1)
tell('cancel', '')
if not get('begun') then finishAs(args.beforeRunning) elseif not get('runner') then finishAs(args.cancelled) end`);

/** ARGV[6] is the ending's text. */
export const END = script(`
if isMine() and not finish(args.status, ARGV[6], args.status == 'completed' and args.bounds) then
  finishAs(args.noRoom)
end`);

/** Leaves the task for another replica. */
export const RELEASE = script(`
if not isMine() then return end
withdrawQuestions()
redis.call('HDEL', task, 'runner')
if args.neverRan then redis.call('HDEL', task, 'begun') end`);

export const FORGET = script(`
if get('status') then drop(task) end`);
