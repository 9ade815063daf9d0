// Each function takes the key's decorator, so that one model can run with and without hilokit.

import {
  BaseEntity,
  BeforeInsert,
  ChildEntity,
  Column,
  CreateDateColumn,
  DeleteDateColumn,
  Entity,
  Generated,
  Index,
  JoinColumn,
  JoinTable,
  ManyToMany,
  ManyToOne,
  OneToMany,
  OneToOne,
  PrimaryColumn,
  RelationId,
  TableInheritance,
  Tree,
  TreeChildren,
  TreeParent,
  UpdateDateColumn,
  VersionColumn,
} from 'typeorm'

export function shop(Id) {
  @Entity('customers')
  class Customer {
    @Id() id: number
    @Column('varchar', { unique: true }) name: string
    @OneToOne(() => Profile, (profile) => profile.customer, { cascade: true }) profile
  }
  @Entity('profiles')
  class Profile {
    @PrimaryColumn('int') customerId: number
    @OneToOne(() => Customer, (customer) => customer.profile) @JoinColumn() customer
    @Column('varchar') name: string
  }
  @Entity('tags')
  class Tag extends BaseEntity {
    @Id() id: number
    @Column('varchar') name: string
  }
  @Entity('orders')
  class Order {
    @Id() id: number
    @Column('varchar') name: string
    @ManyToOne(() => Customer, { cascade: true }) customer
    @OneToMany(() => Line, (line) => line.order, { cascade: true }) lines
    @ManyToMany(() => Tag, { cascade: true }) @JoinTable() tags
  }
  @Entity('order_lines')
  class Line {
    @Id() id: number
    @Column('varchar', { unique: true }) name: string
    @Column('int') orderId: number
    @ManyToOne(() => Order, (order) => order.lines, { nullable: false }) order
  }
  return { Customer, Profile, Tag, Order, Line }
}

export function events(Id) {
  @Entity('events')
  class Event {
    @Id() id: number
    @Column('varchar', { unique: true }) name: string
    @Index() @Column('int', { default: 7 }) weight: number
    @Column('text', { nullable: true }) note: string | null
    @Column('varchar') @Generated('uuid') token: string
    @CreateDateColumn() createdAt: Date
    @DeleteDateColumn() deletedAt: Date
    @VersionColumn() version: number
  }
  return { Event }
}

export function nodes(Id, { cascade = true } = {}) {
  @Entity('nodes')
  class Node {
    @Id() id: number
    @Column('varchar') name: string
    @ManyToOne(() => Node, (node) => node.children) parent
    @OneToMany(() => Node, (node) => node.parent, { cascade }) children
    @ManyToOne(() => Node) friend
  }
  return { Node }
}

export function trees(Id, kind) {
  @Entity('categories')
  @Tree(kind)
  class Category {
    @Id() id: number
    @Column('varchar') name: string
    @TreeParent() parent
    @TreeChildren({ cascade: true }) children
  }
  return { Category }
}

export function files(Id) {
  abstract class Named {
    @Id() id: number
    @Column('varchar') name: string
  }
  @Entity('entries')
  @TableInheritance({ column: { type: 'varchar', name: 'kind' } })
  class Entry extends Named {
    @ManyToOne(() => Entry) parent
  }
  @ChildEntity()
  class Folder extends Entry {}
  @ChildEntity()
  class File extends Entry {
    @Column('int', { default: 0 }) size: number
  }
  @Entity('disks')
  class Disk extends Named {
    @ManyToOne(() => Folder) root
  }
  return { Entry, Folder, File, Disk }
}

/** A subclass that needs a row which needs another subclass, and that row's key is natural. */
export function staff(Id) {
  @Entity('people')
  @TableInheritance({ column: { type: 'varchar', name: 'kind' } })
  abstract class Person {
    @Id() id: number
  }
  @ChildEntity()
  class Manager extends Person {}
  @Entity('teams')
  class Team {
    @PrimaryColumn('varchar') code: string
    @ManyToOne(() => Manager, { nullable: false }) manager
  }
  @ChildEntity()
  class Member extends Person {
    @ManyToOne(() => Team) team
  }
  return { Person, Manager, Team, Member }
}

/** The column types and relation options that applications commonly have. */
export function articles(Id) {
  class Audit {
    @Column('varchar', { default: 'nobody' }) by: string
    @UpdateDateColumn() updatedAt: Date
  }
  @Entity('authors')
  class Author {
    @Id() id = 0
    @Column('varchar') name: string
    @OneToMany(() => Article, (article) => article.author, { lazy: true }) articles
    @ManyToOne(() => Article, { nullable: true }) favourite
  }
  @Entity('articles')
  class Article {
    @Id({ name: 'article_id', unsigned: true }) id: number
    @Column('int', { nullable: true }) place: number
    @Column('boolean', { default: false }) draft: boolean
    @Column('simple-json', { nullable: true }) data
    @Column('simple-array', { nullable: true }) words
    @Column('varchar', { select: false, default: 'hidden' }) secret: string
    @Column(() => Audit) audit: Audit
    @ManyToOne(() => Author, (author) => author.articles, { cascade: true, eager: true }) author
    @RelationId((article: Article) => article.author) writer: number
    @BeforeInsert() countWords() {
      this.words ??= ['none']
    }
  }
  return { Author, Article }
}

export function unusualKeys(Id, sqlite: boolean) {
  class Identity {
    @Id() id: number
  }
  @Entity('embedded')
  class Embedded {
    @Column(() => Identity) identity: Identity
    @Column('varchar') name: string
    @Column('int', { default: 7 }) weight: number
  }
  // SQLite has no AUTOINCREMENT on a bigint, or in a composite key.
  @Entity('wide keys')
  class Big {
    @Id({ type: sqlite ? 'integer' : 'bigint', name: 'Key', comment: 'The key' }) id: string
    @Column('varchar') name: string
  }
  @Entity('composite')
  class Composite {
    @Id() id: number
    @(sqlite ? Column('varchar') : PrimaryColumn('varchar')) tenant: string
    @Column('int', { default: 7 }) weight: number
  }
  return { Embedded, Big, Composite }
}
