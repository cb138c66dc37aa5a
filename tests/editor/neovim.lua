-- Works on main.mc as a user would, after the manual's set-up. neovim_test.py judges what this writes to seen.json.
local seen = {}
local PATIENCE = 60000

local function await(what, condition)
  assert(vim.wait(PATIENCE, condition, 10), "no " .. what)
end

local function go_to(pattern)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(pattern) > 0, pattern)
end

local function has(pattern)
  return function() return vim.fn.search(pattern, "nw") > 0 end
end

local function ask(method)
  local answers = vim.lsp.buf_request_sync(0, "textDocument/" .. method, vim.lsp.util.make_position_params(), PATIENCE)
  return select(2, next(answers)).result
end

local function work()
  vim.cmd("edit main.mc")
  await("diagnostic", function() return #vim.diagnostic.get(0) > 0 end)
  local found = vim.diagnostic.get(0)[1]
  seen.marked = { found.code, vim.fn.getline(found.lnum + 1):sub(found.col + 1, found.end_col) }

  vim.ui.select = function(items, _, choose) choose(items[1]) end
  go_to("lenght")
  vim.lsp.buf.code_action()
  await("quick fix", has("length"))
  await("clean file", function() return #vim.diagnostic.get(0) == 0 end)

  go_to("twice")
  vim.lsp.buf.hover()
  await("hover", function() return #vim.api.nvim_list_wins() > 1 end)
  local popup = vim.api.nvim_list_wins()[2]
  seen.hover = table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(popup), 0, -1, false), "\n")
  vim.api.nvim_win_close(popup, true)

  seen.completed = vim.tbl_map(function(item) return item.word end,
    vim.lsp.util.text_document_completion_list_to_complete_items(ask("completion"), ""))

  vim.lsp.buf.rename("again")
  await("rename", has("again"))
  vim.lsp.buf.formatting_sync(nil, PATIENCE)

  go_to("again")
  -- Neovim reports the edit of the other buffer after a delay.
  await("knowledge of the new name", function() return ask("definition") ~= nil end)
  vim.lsp.buf.definition()
  await("definition", function() return vim.fn.expand("%:t") == "lib.mc" end)
  seen.definition = vim.fn.expand("<cword>")
  vim.cmd("wall")
end

local worked, problem = pcall(work)
seen.problem = not worked and problem or nil
vim.fn.writefile({ vim.fn.json_encode(seen) }, "seen.json")
vim.cmd("qall!")
