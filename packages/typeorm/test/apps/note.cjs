const { HiLoColumn } = require('@hilokit/typeorm')
const { BeforeInsert, Column, Entity } = require('typeorm')

class Note {
  remember() {
    this.text = `id ${this.id}`
  }
}

// What the compiler makes of decorators.
HiLoColumn()(Note.prototype, 'id')
Column('varchar')(Note.prototype, 'text')
BeforeInsert()(Note.prototype, 'remember')
Entity('notes')(Note)

module.exports = { Note }
