openapi: 3.1.0
info: { title: Shop, version: "1" }
paths:
  /orders:
    get:
      operationId: listOrders
      summary: List your orders, a page at a time.
      parameters:
        - { name: page, in: query, description: The page to get., schema: { type: integer, minimum: 1, default: 1 } }
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema:
                type: object
                required: [orders, pages]
                properties:
                  pages: { type: integer }
                  orders:
                    type: array
                    items:
                      type: object
                      required: [id, total]
                      properties:
                        id: { type: string }
                        total: { type: number }
  /orders/{id}/refund:
    post:
      operationId: refundOrder
      summary: Refund one order in full.
      parameters:
        - { name: id, in: path, required: true, description: The order's number., schema: { type: string } }
      responses:
        "204": { description: It was refunded. }
